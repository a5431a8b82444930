import { type SQL, and, desc, eq, gt, isNotNull, lt, sql } from "drizzle-orm";
import * as z from "zod/mini";
import { inLocale, routePath } from "#domain/addresses/paths.ts";
import { invalid } from "#domain/errors.ts";
import { staffRegistrationForm } from "#domain/forms/accounts.ts";
import { email as emailField, oneOf, requiredLine } from "#domain/forms/fields.ts";
import { ROLES, requirePermission, forbidden } from "#domain/permissions.ts";
import { roleName } from "#domain/role-names.ts";
import { DAY } from "#domain/time.ts";
import { validate } from "#domain/validation.ts";
import { translatorFor } from "#messages/index.ts";
import { atomically, database, type Statement } from "#worker/platform/database.ts";
import { registrationLinks, staff } from "#worker/platform/schema/accounts.ts";
import { digest, hashPassword, randomId } from "#worker/platform/secrets.ts";
import { type AppContext, siteLink, tokenOfSubmission } from "../context.ts";
import { guardAgainstFloods } from "../guards.ts";
import { queueMail } from "../mail/compose.ts";
import { storeAndSend } from "../mail/delivery.ts";
import { auditEntry } from "../office/audit-entry.ts";
import { requirePasswordLogin } from "./password-login.ts";
import { openSession } from "./sessions.ts";
import type { SignedIn } from "./sign-in.ts";

type Link = typeof registrationLinks.$inferSelect;

const whole = (max: number) =>
  z.coerce
    .number("problems.number")
    .check(z.multipleOf(1, "problems.number"), z.gte(1, "problems.number"), z.lte(max, "problems.number"));
const linkForm = z.object({
  note: requiredLine(),
  role: oneOf(["professional", ...ROLES]),
  days: whole(365),
  maxUses: whole(10_000),
});
const invitationForm = z.object({ email: emailField(), role: oneOf(ROLES) });

/** Stands for a link in the back office. It is too short to be the hash, and the hash is not the link. */
const reference = sql<string>`substr(${registrationLinks.hash}, 1, 12)`;

function issue(context: AppContext, link: Pick<Link, "note" | "role" | "email" | "maxUses">, days: number) {
  const token = tokenOfSubmission(context, `registration link ${link.email}`);
  const now = Date.now();
  const row = { ...link, hash: digest(token), createdAt: now, expiresAt: now + days * DAY };
  const store = database(context.env)
    .insert(registrationLinks)
    .values(row)
    .onConflictDoUpdate({ target: registrationLinks.hash, set: row });
  return {
    path: routePath("accounts/register", { id: token }),
    statements: [store, auditEntry(context, "invite", "registration link", link.note, link.role)],
  };
}

/** The address is shown this once, since only its hash is stored. */
export async function create(context: AppContext, input: unknown): Promise<string> {
  requirePermission(context.viewer, "users:manage");
  const { days, ...link } = validate(linkForm, input);
  const { path, statements } = issue(context, { ...link, email: null }, days);
  await atomically(context.env, statements);
  return siteLink(context, inLocale(context.locale, path));
}

export async function invite(context: AppContext, input: unknown): Promise<string> {
  requirePermission(context.viewer, "users:manage");
  const { email, role } = validate(invitationForm, input);
  if (await database(context.env).$count(staff, eq(staff.email, email)))
    throw invalid({ email: "problems.emailTaken" });
  const { path, statements } = issue(context, { note: email, role, email, maxUses: 1 }, 7);
  const t = translatorFor(context.locale);
  const note = `${t("office.common.role")}: ${t(roleName(role))}`;
  await storeAndSend(context, [
    database(context.env).delete(registrationLinks).where(eq(registrationLinks.email, email)),
    ...statements,
    ...(await queueMail(context, { kind: "invitation", to: email, locale: context.locale, path, note })),
  ]);
  return siteLink(context, inLocale(context.locale, path));
}

export async function list({ env, viewer }: AppContext) {
  requirePermission(viewer, "users:manage");
  const { note, role, uses, maxUses, expiresAt, createdAt } = registrationLinks;
  return database(env)
    .select({ id: reference, note, role, uses, maxUses, expiresAt })
    .from(registrationLinks)
    .orderBy(desc(createdAt))
    .limit(200);
}

/** Those that are for one address, and have been neither used nor replaced. */
export async function listOpen({ env, viewer }: AppContext) {
  requirePermission(viewer, "users:manage");
  const { email, role, uses, maxUses, expiresAt } = registrationLinks;
  return database(env)
    .select({ id: reference, email, role, expiresAt })
    .from(registrationLinks)
    .where(and(isNotNull(email), lt(uses, maxUses), gt(expiresAt, Date.now())))
    .orderBy(email);
}

export async function revoke(context: AppContext, id: string): Promise<void> {
  requirePermission(context.viewer, "users:manage");
  await atomically(context.env, [
    database(context.env).delete(registrationLinks).where(eq(reference, id)),
    auditEntry(context, "revoke", "registration link", id),
  ]);
}

type Grant = Pick<Link, "hash" | "role" | "email">;

function usableLink({ env }: AppContext, which: SQL): Promise<Grant | undefined> {
  const { hash, role, email, uses, maxUses, expiresAt } = registrationLinks;
  return database(env)
    .select({ hash, role, email })
    .from(registrationLinks)
    .where(and(which, lt(uses, maxUses), gt(expiresAt, Date.now())))
    .get();
}

/** What a usable link grants. */
export const grantOf = (context: AppContext, token: string): Promise<Grant | undefined> =>
  usableLink(context, eq(registrationLinks.hash, digest(token)));

export const invitationFor = (context: AppContext, email: string): Promise<Grant | undefined> =>
  usableLink(context, eq(registrationLinks.email, email));

const countUseOf = ({ env }: AppContext, hash: string): Statement =>
  database(env)
    .update(registrationLinks)
    .set({ uses: sql`uses + 1` })
    .where(eq(registrationLinks.hash, hash));

/** For the batch that makes the account: one use too many fails it. */
export const countUse = (context: AppContext, token: string): Statement => countUseOf(context, digest(token));

/** A new member of staff, and the statements that store them. The role comes from the link alone. */
export async function newMember(
  context: AppContext,
  grant: Grant | undefined,
  { name, email, password }: Record<"name" | "email" | "password", string>,
) {
  if (!grant || grant.role === "professional") throw forbidden();
  if (grant.email && grant.email !== email) throw invalid({ email: "errors.invitationForOther" });
  const db = database(context.env);
  if (await db.$count(staff, eq(staff.email, email))) throw invalid({ email: "problems.emailTaken" });

  const account = { id: randomId(), email, name: name || email, roles: [grant.role] };
  const statements: Statement[] = [
    countUseOf(context, grant.hash),
    db.insert(staff).values({ ...account, passwordHash: await hashPassword(password), createdAt: Date.now() }),
    auditEntry({ ...context, viewer: { staff: account } }, "register", "staff", email, grant.role),
  ];
  return { account, statements };
}

export async function register(context: AppContext, input: unknown): Promise<SignedIn> {
  await guardAgainstFloods(context);
  const { registrationLink, ...person } = validate(staffRegistrationForm, input);
  const { account, statements } = await newMember(context, await grantOf(context, registrationLink), person);
  await requirePasswordLogin(context, person.email);
  const { session, store } = openSession(context.env, "staff", account.id);
  await atomically(context.env, [...statements, store]);
  return { ...account, ...session };
}
