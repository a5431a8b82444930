import { redirectDocument, useLoaderData } from "react-router";
import { Login } from "#app/features/accounts/login.tsx";
import { act, byIntent, load, type PageRequest } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Sheet } from "#app/ui/sheet.tsx";
import { returnAddress } from "#domain/addresses/links.ts";
import { pathTo } from "#domain/addresses/paths.ts";
import { DEFAULT_LOCALE } from "#domain/locales.ts";
import { reviewedLocales, type AccountKind } from "#domain/permissions.ts";
import { messagesFor } from "#messages/index.ts";
import * as passwords from "#worker/services/accounts/passwords.ts";
import * as signIn from "#worker/services/accounts/sign-in.ts";
import { readSite } from "#worker/services/site.ts";

export const loader = load(({ locale, route, query }) => ({
  messages: messagesFor(locale, "login", "form", "problems"),
  forProfessionals: route.name === "accounts/professional-login",
  returnTo: returnAddress(query.get("return"), ""),
  startsAtForgot: query.has("forgot"),
}));

async function homeOf({ context, locale }: PageRequest, kind: AccountKind, roles: string[]): Promise<string> {
  if (kind === "staff") return pathTo("home", reviewedLocales(roles)[0] ?? DEFAULT_LOCALE);
  const { professionals } = (await readSite(context)).directory.features;
  return pathTo("professional/overview", professionals.includes(locale) ? locale : (professionals[0] ?? locale));
}

export const action = act((page, { intent, values, text }) => {
  const { context, route, setSessionCookie } = page;
  const kinds: AccountKind[] =
    route.name === "accounts/professional-login" ? ["professional", "staff"] : ["staff", "professional"];
  return byIntent(intent || "login", {
    forgot: () => passwords.requestReset(context, kinds, values),
    async login() {
      const account = await signIn.authenticate(context, kinds, values);
      setSessionCookie(account);
      return redirectDocument(returnAddress(text("return"), await homeOf(page, account.kind, account.roles)), 303);
    },
  });
});
export { keepTyping as clientAction } from "#app/routing/outcome.ts";

export default function LoginPage() {
  const t = useT();
  const { forProfessionals, returnTo, startsAtForgot } = useLoaderData<typeof loader>();
  return (
    <Sheet title={forProfessionals ? t("login.professionalTitle") : t("login.staffTitle")}>
      <Login {...{ forProfessionals, returnTo, startsAtForgot }} />
    </Sheet>
  );
}
