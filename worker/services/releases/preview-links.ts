import { and, eq, gt } from "drizzle-orm";
import { z } from "zod";
import { pathTo } from "#domain/addresses/paths.ts";
import { requirePermission } from "#domain/permissions.ts";
import { DAY } from "#domain/time.ts";
import { validate } from "#domain/validation.ts";
import { type Release, findWaitingRelease } from "#worker/platform/content/releases.ts";
import { atomically, database } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { previewLinks, releases } from "#worker/platform/schema/releases.ts";
import { digest } from "#worker/platform/secrets.ts";
import { type AppContext, authorOf, siteLink, tokenOfSubmission } from "../context.ts";
import { auditEntry } from "../office/audit-entry.ts";

// A link that shows the public site with a release to somebody without an account.

const linkInput = z.object({ days: z.coerce.number().int().min(1).max(90) });

/** Tells the link, which is stored only as a hash. */
export async function create(context: AppContext, release: string, input: unknown): Promise<string> {
  const { env, viewer, locale } = context;
  requirePermission(viewer, "content:write");
  const { days } = validate(linkInput, input);
  await findWaitingRelease(env, release);
  const token = tokenOfSubmission(context, `preview link ${release}`);
  const link = {
    id: digest("id", token).slice(0, 20),
    hash: digest(token),
    release,
    createdBy: authorOf(context),
    expiresAt: Date.now() + days * DAY,
  };
  await atomically(env, [
    database(env).insert(previewLinks).values(link).onConflictDoUpdate({ target: previewLinks.id, set: link }),
    auditEntry(context, "create preview link", "release", release),
  ]);
  return siteLink(context, pathTo("release-preview", locale, { id: token }));
}

export async function revoke(context: AppContext, id: string): Promise<void> {
  requirePermission(context.viewer, "content:write");
  await database(context.env).delete(previewLinks).where(eq(previewLinks.id, id));
}

export function list({ env }: AppContext, release: string) {
  const { id, createdBy, expiresAt } = previewLinks;
  return database(env)
    .select({ id, createdBy, expiresAt })
    .from(previewLinks)
    .where(and(eq(previewLinks.release, release), gt(expiresAt, Date.now())));
}

/** The release that a link's token shows, for as long as it does. */
export async function releaseOfLink(env: Env, token: string): Promise<Release | undefined> {
  const [row] = await database(env)
    .select({ release: releases })
    .from(previewLinks)
    .innerJoin(releases, eq(releases.id, previewLinks.release))
    .where(and(eq(previewLinks.hash, digest(token)), gt(previewLinks.expiresAt, Date.now())));
  return row?.release;
}
