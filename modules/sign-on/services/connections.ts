import { and, eq, sql } from "drizzle-orm";
import { DAY, found, isSame, requirePermission, routePath } from "offizin";
import {
  type AppContext,
  atomically,
  auditEntry,
  database,
  endSessionsOf,
  isPublishing,
  issueToken,
  type Plan,
  queueMail,
  readSettings,
  siteLink,
  staff,
  type Statement,
  storeAndSend,
} from "offizin/server";
import { ofType } from "offizin/view";
import { RETURN_PATH, providerOf } from "./provider.ts";
import { identities } from "./schema.ts";

export async function listConnections(context: AppContext) {
  requirePermission(context.viewer, "users:manage");
  const [content, provider, members] = await Promise.all([
    readSettings(context),
    providerOf(context),
    database(context.env)
      .select({
        id: staff.id,
        name: staff.name,
        email: staff.email,
        issuers: sql<string>`(select json_group_array(issuer) from staff_identities where staff_id = staff.id)`,
      })
      .from(staff)
      .where(eq(staff.disabled, false))
      .orderBy(staff.email),
  ]);
  const { issuer } = content.setting("site").signOn;
  return {
    isSetUp: provider !== undefined,
    returnAddress: siteLink(context, RETURN_PATH),
    members: members.map(({ issuers, ...member }) => ({
      ...member,
      isConnected: (JSON.parse(issuers) as string[]).includes(issuer),
    })),
  };
}

const memberWithId = async (context: AppContext, id: string) =>
  found((await listConnections(context)).members.find((member) => member.id === id));

/** For an address that the provider does not verify, as Entra does not. */
export async function mailConnectingLink(context: AppContext, id: string): Promise<void> {
  const { email } = await memberWithId(context, id);
  const { token, store } = issueToken(context, "signOn", id, 7 * DAY);
  const path = routePath("connect-account", { id: token });
  await storeAndSend(context, [
    store,
    ...(await queueMail(context, { kind: "connectAccount", to: email, locale: context.locale, path })),
  ]);
}

export async function disconnect(context: AppContext, id: string): Promise<void> {
  const { email } = await memberWithId(context, id);
  await atomically(context.env, [
    database(context.env).delete(identities).where(eq(identities.staffId, id)),
    endSessionsOf(context.env, id),
    auditEntry(context, "disconnect", "staff", email),
  ]);
}

/** The plans that begin to require the provider, or require another one. */
async function requiring(context: AppContext, plans: readonly Plan[]) {
  const required = plans.filter(ofType("site")).filter((plan) => isPublishing(plan) && plan.data.signOn.isRequired);
  if (required.length === 0) return [];
  const before = (await readSettings(context)).setting("site").signOn;
  return required.filter(({ data }) => !isSame(data.signOn, before)).map((plan) => ({ plan, before }));
}

/** Whoever requires the provider must have come in through it, or a typing error would lock everybody out. */
export async function checkSettings(context: AppContext, plans: Plan[]): Promise<void> {
  const { env, viewer } = context;
  for (const { data, problems } of plans.filter(ofType("site"))) {
    const { issuer } = data.signOn;
    if (issuer && !issuer.startsWith("https://") && !(env.LOCAL && issuer.startsWith("http://")))
      problems["signOn.issuer"] = "errors.needsHttps";
  }
  for (const {
    plan: { data, problems },
    before,
  } of await requiring(context, plans)) {
    const isOwn = and(eq(identities.staffId, viewer.staff?.id ?? ""), eq(identities.issuer, data.signOn.issuer));
    const hasWorked = before.clientId === data.signOn.clientId && (await database(env).$count(identities, isOwn)) > 0;
    if (!hasWorked) problems["signOn.isRequired"] = "errors.signOnUntried";
  }
}

export const endPasswordSessions = async (context: AppContext, plans: readonly Plan[]): Promise<Statement[]> =>
  (await requiring(context, plans)).map(() => sql`delete from sessions where kind = 'staff' and not is_vouched_for`);
