import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { type ItemKey, TYPE_NAMES, contentType } from "#domain/content-types/index.ts";
import type { Times } from "#domain/content/publication.ts";
import { AppError, found } from "#domain/errors.ts";
import { LOCALES, MARKETS } from "#domain/locales.ts";
import type { Message } from "#domain/messages.ts";
import { can, editableLocales, forbidden, requirePermission } from "#domain/permissions.ts";
import { stateAfterEdit } from "#domain/releases/release.ts";
import { orElse, validate } from "#domain/validation.ts";
import { pruneDerived } from "#worker/platform/content/derived-rows.ts";
import { itemKeys } from "#worker/platform/content/items.ts";
import { recheckAfterEditing } from "#worker/platform/content/rechecks.ts";
import {
  type Release,
  findRelease,
  findWaitingRelease,
  insertReleases,
  keysIn,
  logEvent,
  refreshHeads,
  requireUnchanged,
  storeEdited,
} from "#worker/platform/content/releases.ts";
import { noteNextChange } from "#worker/platform/content/stamps.ts";
import { atomically, database, requireThat, rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { releases } from "#worker/platform/schema/releases.ts";
import { authorise, mayTranslate, mayWrite } from "../content/planning.ts";
import { type AppContext, authorOf, tokenOfSubmission } from "../context.ts";
import { checkedRelease } from "./check.ts";

// A release's own name, time and comments, and who has a say in it.

const releaseInput = z.object({
  name: z.string().trim().min(1).max(200),
  publishAt: z
    .int()
    .nullable()
    .refine((time) => time === null || time > Date.now(), orElse("errors.timeHasPassed")),
});
type ReleaseInput = z.input<typeof releaseInput>;

export const noteInput = z.object({ note: z.string().trim().min(1).max(5000) });

export const notDue = (reason: Message = "errors.stepNotDue") => new AppError("conflict", reason);

export async function create(context: AppContext, input: ReleaseInput): Promise<string> {
  requirePermission(context.viewer, "releases:write");
  const [id, createdBy] = [tokenOfSubmission(context, "release").slice(0, 20), authorOf(context)];
  const release = { ...validate(releaseInput, input), id, createdBy, locale: context.locale, changedAt: Date.now() };
  if (await findRelease(context.env, id)) await update(context, id, release);
  else await atomically(context.env, insertReleases([{ ...release, state: "open" }]));
  return id;
}

/** A new time voids all approvals. A new name does not. */
export async function update(
  context: AppContext,
  id: string,
  { name, publishAt }: Pick<ReleaseInput, "name"> & Times,
): Promise<void> {
  const { env } = context;
  const release = await ownedRelease(context, id);
  const isMoved = publishAt !== undefined && publishAt !== release.publishAt;
  const valid = validate(releaseInput, { name, publishAt: isMoved ? publishAt : null });
  const rename = database(env).update(releases).set({ name: valid.name }).where(eq(releases.id, id));
  // Without a time nothing is scheduled, and clearing one publishes nothing.
  const state =
    release.state === "scheduled" && valid.publishAt && release.approvals.length === 0 ? "scheduled" : "open";
  const moved = { seen: release, state, publishAt: valid.publishAt, withdrawAt: release.withdrawAt } as const;
  await atomically(env, [
    requireUnchanged(release),
    rename,
    ...(isMoved ? [...storeEdited([{ ...moved, approvals: [] }], Date.now()), noteNextChange()] : []),
  ]);
  if (isMoved) await checkedRelease(context, id);
}

const keysOfRelease = (env: Env, id: string) => rowsOf<ItemKey>(env, sql`select * from ${keysIn(id)}`);

/** Publishing, discarding and undoing are for those who could make each of the changes themselves, or who have made them all. */
export async function mayDecide({ env, viewer }: AppContext, id: string): Promise<boolean> {
  if (!can(viewer, "releases:write")) return false;
  if (
    TYPE_NAMES.every((type) => can(viewer, contentType(type).writers)) &&
    editableLocales(viewer).length === LOCALES.length
  )
    return true;
  const others = (await keysOfRelease(env, id)).filter((key) => !mayWrite(viewer, key));
  if (others.length === 0 || !others.every(({ type }) => mayTranslate(viewer, type))) return others.length === 0;
  return Object.keys((await findRelease(env, id))?.authors ?? {}).join() === viewer.staff?.email;
}

export async function requireSay(context: AppContext, id: string): Promise<void> {
  requirePermission(context.viewer, "releases:write");
  if (!(await mayDecide(context, id))) throw forbidden();
}

export async function ownedRelease(context: AppContext, id: string): Promise<Release> {
  await requireSay(context, id);
  return findWaitingRelease(context.env, id);
}

export const eventBy = (context: AppContext) => ({ author: authorOf(context), at: Date.now() });

export async function comment(context: AppContext, id: string, note: string): Promise<void> {
  requirePermission(context.viewer, "releases:read");
  found(await findRelease(context.env, id));
  await atomically(context.env, [
    logEvent([id], { ...eventBy(context), ...validate(noteInput, { note }), kind: "comment" }),
  ]);
}

export async function removeChange(context: AppContext, id: string, key: ItemKey): Promise<void> {
  authorise(context.viewer, key);
  const release = await findWaitingRelease(context.env, id);
  const { publishAt, withdrawAt } = release;
  const keys = itemKeys([key]);
  const change = sql`release_changes where release_id = ${id} and type = ${key.type} and id = ${key.id}`;
  await atomically(context.env, [
    requireThat("errors.releaseChanged", sql`exists (select 1 from ${change})`),
    ...storeEdited(
      [{ seen: release, state: stateAfterEdit(release, MARKETS), approvals: [], publishAt, withdrawAt }],
      Date.now(),
    ),
    // Taking a change out alters what is published, so whoever does it has had a hand in the release.
    sql`update releases set authors = json_patch(authors, ${JSON.stringify({ [authorOf(context)]: true })}) where id = ${id}`,
    sql`delete from ${change}`,
    recheckAfterEditing(keys, [id]),
    refreshHeads(keys),
    ...pruneDerived(keys),
    noteNextChange(),
  ]);
  await checkedRelease(context, id);
}
