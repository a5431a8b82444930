import { and, eq, gt, sql } from "drizzle-orm";
import { found, languageOf, type Locale, marketOf } from "offizin";
import {
  type AppContext,
  atomically,
  BROWSER_LIFETIME,
  database,
  digest,
  guardAgainstFloods,
  guests,
  logFailure,
  namesSuspended,
  openSession,
  professionals,
  randomId,
  readSite,
  rowsOf,
  type Session,
  SESSION_LIFETIME,
  siteLink,
  type Statement,
  tokens,
} from "offizin/server";
import { DOCCHECK_RETURN_PATH } from "../domain/paths.ts";
import {
  type Attempt,
  type DocCheckClient,
  beginLogin,
  type Refusal,
  finishLogin,
  refusalIn,
} from "./doccheck-client.ts";

async function clientOf(context: AppContext, locale: Locale): Promise<DocCheckClient | undefined> {
  const { market, docCheck } = await readSite(context, locale);
  const secret = context.env[`DOCCHECK_SECRET_${marketOf(locale)}`];
  if (!market.professionals || !docCheck.clientId || !secret) return undefined;
  const { clientId: id, licence } = docCheck;
  return { id, secret, licence, redirectUri: siteLink(context, DOCCHECK_RETURN_PATH) };
}

export const offersDocCheck = async (context: AppContext): Promise<boolean> =>
  !!(await clientOf(context, context.locale));

export async function begin(context: AppContext, locale: Locale) {
  return beginLogin(context.env, found(await clientOf(context, locale)), languageOf(locale));
}

const markOf = ({ browser = "" }: AppContext, docCheckId: string) => digest("DocCheck", docCheckId, browser);

/** Once this browser has confirmed an account's address. */
export const rememberBrowser = (context: AppContext, docCheckId: string, accountId: string): Statement =>
  sql`insert or replace into tokens (hash, purpose, subject, expires_at)
    values (${markOf(context, docCheckId)}, 'docCheckBrowser', ${accountId}, ${Date.now() + BROWSER_LIFETIME})`;

async function confirmedAccount(context: AppContext, docCheckId: string): Promise<string | undefined> {
  const account = await database(context.env)
    .select({ id: professionals.id })
    .from(tokens)
    .innerJoin(professionals, eq(professionals.id, tokens.subject))
    .where(
      and(
        eq(tokens.hash, markOf(context, docCheckId)),
        gt(tokens.expiresAt, Date.now()),
        eq(professionals.state, "approved"),
      ),
    )
    .get();
  return account?.id;
}

/** Many people may share one id, as a company password. So it opens an account only in a browser that has confirmed the address. Anyone else is a guest. */
export async function finish(
  context: AppContext,
  attempt: Attempt & { locale: Locale },
  query: URLSearchParams,
): Promise<Session | Refusal | "suspended"> {
  const { env } = context;
  await guardAgainstFloods(context);
  const client = await clientOf(context, attempt.locale);
  if (!client) return "failed";
  if (query.has("error")) return refusalIn(query);
  const identity = await finishLogin(env, client, attempt, query).catch((error: unknown) =>
    logFailure("asking DocCheck", error),
  );
  if (!identity) return "failed";

  const { docCheckId, email } = identity;
  const member = docCheckId && (await confirmedAccount(context, docCheckId));
  // A suspended colleague with the same id does not keep out someone whose own account is in order.
  if (!member && (await rowsOf(env, sql`select 1 where ${namesSuspended(docCheckId, email)}`)).length > 0)
    return "suspended";
  const id = member || randomId();
  const { session, store } = openSession(env, "professional", id);
  const guest = database(env)
    .insert(guests)
    .values({ id, ...identity, expiresAt: Date.now() + SESSION_LIFETIME });
  await atomically(env, member ? [store] : [guest, store]);
  return session;
}
