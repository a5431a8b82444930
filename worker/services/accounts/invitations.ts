import { and, desc, eq, gt, lt, sql } from "drizzle-orm";
import * as z from "zod/mini";
import { staffRegistrationForm } from "../../domain/forms/accounts.ts";
import { email as emailField, oneOf, requiredLine } from "../../domain/forms/fields.ts";
import { ROLES, demand, forbidden } from "../../domain/permissions.ts";
import { invalid, said } from "../../domain/refusal.ts";
import { DAY } from "../../domain/time.ts";
import { problem, validate } from "../../domain/validation.ts";
import { atomically, database, type Statement } from "../../platform/database.ts";
import { registrationLinks, staff } from "../../platform/schema/accounts.ts";
import { digest, hashPassword, randomId, randomToken } from "../../platform/secrets.ts";
import { siteLink, type Call } from "../call.ts";
import { guardAgainstFloods } from "../guards.ts";
import { post, storeAndSend } from "../mail/letters.ts";
import { auditEntry } from "../office/audit.ts";
import { openSession } from "./sessions.ts";
import type { SignedIn } from "./sign-in.ts";

type Link = typeof registrationLinks.$inferSelect;

const whole = (max: number) =>
  z.coerce.number("number").check(z.multipleOf(1, "number"), z.gte(1, "number"), z.lte(max, "number"));
const linkForm = z.object({
  note: requiredLine(),
  role: oneOf(["professional", ...ROLES]),
  days: whole(365),
  maxUses: whole(10_000),
});
const invitationForm = z.object({ email: emailField(), role: oneOf(ROLES) });

/** Stands for a link in the back office. It is too short to be the hash, and the hash is not the link. */
const reference = sql<string>`substr(${registrationLinks.hash}, 1, 12)`;

function issue(call: Call, link: Pick<Link, "note" | "role" | "email" | "maxUses">, days: number) {
  const token = randomToken();
  const now = Date.now();
  const store = database(call.env)
    .insert(registrationLinks)
    .values({ ...link, hash: digest(token), createdAt: now, expiresAt: now + days * DAY });
  return {
    path: `register/${token}`,
    statements: [store, auditEntry(call, "invite", "registration link", link.note, link.role)],
  };
}

/** The address is shown this once, since only its hash is stored. */
export async function create(call: Call, input: unknown): Promise<string> {
  demand(call.viewer, "users:manage");
  const { days, ...link } = validate(linkForm, input);
  const { path, statements } = issue(call, { ...link, email: null }, days);
  await atomically(call.env, statements);
  return siteLink(call, `/${call.locale}/${path}`);
}

export async function invite(call: Call, input: unknown): Promise<string> {
  demand(call.viewer, "users:manage");
  const { email, role } = validate(invitationForm, input);
  if (await database(call.env).$count(staff, eq(staff.email, email))) throw invalid({ email: problem("emailTaken") });
  const { path, statements } = issue(call, { note: email, role, email, maxUses: 1 }, 7);
  await storeAndSend(call, [
    ...statements,
    ...(await post(call, { kind: "invitation", to: email, locale: call.locale, path })),
  ]);
  return siteLink(call, `/${call.locale}/${path}`);
}

export async function list({ env, viewer }: Call) {
  demand(viewer, "users:manage");
  const { note, role, uses, maxUses, expiresAt, createdAt } = registrationLinks;
  return database(env)
    .select({ id: reference, note, role, uses, maxUses, expiresAt })
    .from(registrationLinks)
    .orderBy(desc(createdAt))
    .limit(200);
}

export async function revoke(call: Call, id: string): Promise<void> {
  demand(call.viewer, "users:manage");
  await atomically(call.env, [
    database(call.env).delete(registrationLinks).where(eq(reference, id)),
    auditEntry(call, "revoke", "registration link", id),
  ]);
}

/** What a usable link grants. */
export async function grantOf({ env }: Call, token: string): Promise<Pick<Link, "role" | "email"> | undefined> {
  const { hash, role, email, uses, maxUses, expiresAt } = registrationLinks;
  return database(env)
    .select({ role, email })
    .from(registrationLinks)
    .where(and(eq(hash, digest(token)), lt(uses, maxUses), gt(expiresAt, Date.now())))
    .get();
}

/** For the batch that makes the account: one use too many fails it. */
export function countUse({ env }: Call, token: string): Statement {
  return database(env)
    .update(registrationLinks)
    .set({ uses: sql`uses + 1` })
    .where(eq(registrationLinks.hash, digest(token)));
}

/** The role comes from the link alone. */
export async function register(call: Call, input: unknown): Promise<SignedIn> {
  await guardAgainstFloods(call);
  const { name, email, password, registrationLink } = validate(staffRegistrationForm, input);
  const grant = await grantOf(call, registrationLink);
  if (!grant || grant.role === "professional") throw forbidden();
  if (grant.email && grant.email !== email)
    throw invalid({
      email: said("Die Einladung gilt für eine andere Adresse.", "The invitation is for another address."),
    });
  const db = database(call.env);
  if (await db.$count(staff, eq(staff.email, email))) throw invalid({ email: problem("emailTaken") });

  const account = { id: randomId(), email, name: name || email, roles: [grant.role] };
  const { session, store } = openSession(call.env, "staff", account.id);
  await atomically(call.env, [
    countUse(call, registrationLink),
    db.insert(staff).values({ ...account, passwordHash: await hashPassword(password), createdAt: Date.now() }),
    auditEntry({ ...call, viewer: { staff: account } }, "register", "staff", email, grant.role),
    store,
  ]);
  return { ...account, ...session };
}
