import { DAY, routePath } from "offizin";
import { type AppContext, issueToken, type Mail, queueMail, type Statement } from "offizin/server";

const PAGES = {
  application: "accounts/confirm-address",
  proof: "accounts/hand-in-proof",
  professionalPassword: "accounts/reset-password",
} as const;

/** A mail to a professional whose button works once, for a week. */
export async function mailLink(
  context: AppContext,
  id: string,
  mail: Omit<Mail, "path">,
  purpose: keyof typeof PAGES,
): Promise<Statement[]> {
  const { token, store } = issueToken(context, purpose, id, 7 * DAY);
  return [store, ...(await queueMail(context, { ...mail, path: routePath(PAGES[purpose], { id: token }) }))];
}
