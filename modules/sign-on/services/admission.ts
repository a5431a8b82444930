import { and, eq } from "drizzle-orm";
import {
  type AppContext,
  atomically,
  auditEntry,
  database,
  findToken,
  grantOf,
  invitationFor,
  newMember,
  openSession,
  randomToken,
  type Session,
  spendToken,
  staff,
  type Statement,
} from "offizin/server";
import type { Identity } from "./provider.ts";
import { identities } from "./schema.ts";

declare module "offizin/server" {
  interface TokenPurposes {
    signOn: true;
  }
}

interface Admitted {
  id: string;
  email: string;
  statements: Statement[];
}

const findMember = ({ env }: AppContext, by: "id" | "email", value: string) =>
  database(env)
    .select({ id: staff.id, email: staff.email, disabled: staff.disabled })
    .from(staff)
    .where(eq(staff[by], value))
    .get();

/** A link that was sent to somebody proves who they are, whatever address the provider has for them. */
async function byLink(
  context: AppContext,
  link: string,
  { name, email: verified }: Identity,
): Promise<Admitted | undefined> {
  const [token, grant] = await Promise.all([findToken(context, link, "signOn"), grantOf(context, link)]);
  if (token) {
    const member = await findMember(context, "id", token.subject);
    const forget = database(context.env).delete(identities).where(eq(identities.staffId, token.subject));
    return member && !member.disabled ? { ...member, statements: [...spendToken(context, token), forget] } : undefined;
  }
  const email = grant?.email ?? verified;
  if (!grant || grant.role === "professional" || !email || (await findMember(context, "email", email)))
    return undefined;
  const { account, statements } = await newMember(context, grant, { name, email, password: randomToken() });
  return { ...account, statements };
}

/** An account that already belongs to another subject is never opened by its address. */
async function byAddress(
  context: AppContext,
  issuer: string,
  { name, email }: Identity,
): Promise<Admitted | undefined> {
  if (!email) return undefined;
  const [member, grant] = await Promise.all([findMember(context, "email", email), invitationFor(context, email)]);
  if (member) {
    const isBound = await database(context.env).$count(
      identities,
      and(eq(identities.staffId, member.id), eq(identities.issuer, issuer)),
    );
    return isBound || member.disabled ? undefined : { ...member, statements: [] };
  }
  if (!grant) return undefined;
  const { account, statements } = await newMember(context, grant, { name, email, password: randomToken() });
  return { ...account, statements };
}

/** Opens a session for a member of staff, or for somebody who has been invited. Anybody else gets none. */
export async function admit(
  context: AppContext,
  issuer: string,
  identity: Identity,
  link: string,
): Promise<Session | undefined> {
  const [db, { subject }] = [database(context.env), identity];
  const known = await db
    .select({ id: staff.id, disabled: staff.disabled })
    .from(identities)
    .innerJoin(staff, eq(staff.id, identities.staffId))
    .where(and(eq(identities.issuer, issuer), eq(identities.subject, subject)))
    .get();
  const newcomer = known
    ? undefined
    : (link && (await byLink(context, link, identity))) || (await byAddress(context, issuer, identity));
  const id = known?.disabled === false ? known.id : newcomer?.id;
  if (!id) return undefined;

  const { session, store } = openSession(context.env, "staff", id, { isVouchedFor: true });
  const binding = newcomer
    ? [
        ...newcomer.statements,
        // The subject's former account may have been removed.
        db
          .insert(identities)
          .values({ issuer, subject, staffId: id })
          .onConflictDoUpdate({ target: [identities.issuer, identities.subject], set: { staffId: id } }),
        auditEntry(
          { ...context, viewer: { staff: { id, email: newcomer.email, name: "", roles: [] } } },
          "connect",
          "staff",
          newcomer.email,
          issuer,
        ),
      ]
    : [];
  await atomically(context.env, [...binding, store]);
  return session;
}
