import { eq } from "drizzle-orm";
import { z } from "zod";
import { own } from "#domain/collections.ts";
import { found } from "#domain/errors.ts";
import { fromManifests } from "#domain/module/manifests.ts";
import { requirePermission, TOKEN_ROLES, type Viewer } from "#domain/permissions.ts";
import { validate } from "#domain/validation.ts";
import { atomically, database } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { apiTokens, staff } from "#worker/platform/schema/accounts.ts";
import { digest } from "#worker/platform/secrets.ts";
import { type AppContext, tokenOfSubmission } from "../context.ts";
import { auditEntry } from "../office/audit-entry.ts";

// A named token lets a program use the API with one role. It lasts while the admin who made it is one.

/** Tells such a token from a login's, for this program and for scanners of leaked secrets. */
export const TOKEN_PREFIX = "offizin_";

const tokenInput = z.object({ name: z.string().trim().min(1).max(100), role: z.enum(TOKEN_ROLES) });

/** Tells the token, which is stored only as a hash. */
export async function create(context: AppContext, input: unknown): Promise<string> {
  const { env, viewer } = context;
  requirePermission(viewer, "users:manage");
  const { name, role } = validate(tokenInput, input);
  const token = TOKEN_PREFIX + tokenOfSubmission(context, "API token");
  const row = {
    id: digest("id", token).slice(0, 20),
    hash: digest(token),
    name,
    role,
    staffId: found(viewer.staff).id,
    createdAt: Date.now(),
  };
  await atomically(env, [
    database(env).insert(apiTokens).values(row).onConflictDoUpdate({ target: apiTokens.id, set: { name, role } }),
    auditEntry(context, "create token", "token", row.id, `${name}: ${role}`),
  ]);
  return token;
}

export async function revoke(context: AppContext, id: string): Promise<void> {
  requirePermission(context.viewer, "users:manage");
  await atomically(context.env, [
    database(context.env).delete(apiTokens).where(eq(apiTokens.id, id)),
    auditEntry(context, "revoke token", "token", id),
  ]);
}

const isInForce = ({ roles, disabled }: { roles: string[]; disabled: boolean }) => roles.includes("Admin") && !disabled;

const withCreators = (env: Env) =>
  database(env)
    .select({ token: apiTokens, creator: staff })
    .from(apiTokens)
    .innerJoin(staff, eq(staff.id, apiTokens.staffId));

export async function list({ env, viewer }: AppContext) {
  requirePermission(viewer, "users:manage");
  const rows = await withCreators(env).orderBy(apiTokens.name);
  return rows.map(({ token: { id, name, role, createdAt }, creator }) => ({
    id,
    name,
    role,
    createdAt,
    createdBy: creator.email,
    isInForce: isInForce(creator),
  }));
}

/** A token whose kind belongs to a module that is switched off is valid nowhere. */
function isValidAt(role: string, path: string): boolean {
  const kind = own(fromManifests("tokenKinds"), role);
  return kind ? path.replace(/\/$/, "") === kind.path : TOKEN_ROLES.includes(role);
}

export async function viewerOfToken(env: Env, presented: string, path: string): Promise<Viewer> {
  const [row] = await withCreators(env).where(eq(apiTokens.hash, digest(presented)));
  if (!row || !isInForce(row.creator) || !isValidAt(row.token.role, path)) return {};
  return {
    staff: {
      id: row.creator.id,
      email: row.creator.email,
      name: row.token.name,
      roles: [row.token.role],
      token: row.token.id,
    },
  };
}
