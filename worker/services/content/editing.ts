import { own, unique } from "#domain/collections.ts";
import {
  contentType,
  type Data,
  type ItemKey,
  keyOf,
  readPermission,
  type TypeName,
} from "#domain/content-types/index.ts";
import { pointersOf } from "#domain/content/publication.ts";
import { parseRevision } from "#domain/content/revisions.ts";
import { NEW_ITEM } from "#domain/content/screens.ts";
import { found, notFound } from "#domain/errors.ts";
import { slugOf } from "#domain/folding.ts";
import { DEFAULT_LOCALE } from "#domain/locales.ts";
import { can, requirePermission } from "#domain/permissions.ts";
import { findItem, historyOf, revisionsByKey, statesByKey } from "#worker/platform/content/items.ts";
import { randomId } from "#worker/platform/secrets.ts";
import type { AppContext } from "../context.ts";
import { choicesForForm } from "./choices.ts";
import { type Change, hasProblems, type Plan } from "./plan.ts";
import { titleFor } from "./titles.ts";
import { findUsages } from "./usage.ts";
import { authorise, commitPlans, planChanges, write, writeAll } from "./write.ts";

const USAGES_SHOWN = 20;

/** Everything that an item's edit screen shows. */
export async function open<Name extends TypeName>(context: AppContext, key: ItemKey<Name>) {
  const { type, id } = key;
  requirePermission(context.viewer, readPermission(type));
  const { fixed, uploaded } = contentType(type);
  const [item, history, usages] = await Promise.all([
    findItem(context.env, key),
    historyOf(context.env, key),
    fixed || id === NEW_ITEM ? undefined : findUsages(context, [key], { limit: USAGES_SHOWN + 1 }),
  ]);
  if (!item && (fixed ? !own(fixed, id) : id !== NEW_ITEM || uploaded)) throw notFound();

  const data = item?.data ?? parseRevision(key, "{}");
  const places = usages?.get(keyOf(key)) ?? [];
  return {
    data,
    history,
    pointers: pointersOf(item),
    usages: { places: places.slice(0, USAGES_SHOWN), isPartial: places.length > USAGES_SHOWN },
    choices: await choicesForForm(context, type, data),
  };
}

/** One revision, and the one before it, for showing what it changed. Whoever may write an item may read these. */
export async function readRevision(
  context: AppContext,
  key: ItemKey,
  number: number,
): Promise<{ before: Data | null; after: Data }> {
  if (!can(context.viewer, readPermission(key.type))) authorise(context.viewer, key);
  const revisions = await revisionsByKey(context.env, key.type, [
    [key.id, number - 1],
    [key.id, number],
  ]);
  const dataOf = (wanted: number) => revisions.find((revision) => revision.number === wanted)?.data;
  return { before: dataOf(number - 1) ?? null, after: found(dataOf(number)) };
}

/** A readable id that no item has ever had. */
export async function freshId(context: AppContext, type: TypeName, data: unknown): Promise<string> {
  const random = randomId().slice(0, 6);
  const slug = slugOf(titleFor({ ...context, locale: DEFAULT_LOCALE }, { type, id: "", data })) || type.toLowerCase();
  const declared = contentType(type).newId?.(slug, random);
  if (declared) return declared;
  const isTaken = slug === NEW_ITEM || (await statesByKey(context.env, [{ type, id: slug }])).length > 0;
  return isTaken ? `${slug}-${random}` : slug;
}

/** Saves one item from its form. A `preview` is a draft, except that looking at an unchanged item leaves its schedule alone. */
export async function save(
  context: AppContext,
  { action, ...change }: Omit<Change, "action"> & { action: "publish" | "draft" | "preview" },
): Promise<Plan> {
  requirePermission(context.viewer, contentType(change.type).writers);
  const id = change.id === NEW_ITEM ? await freshId(context, change.type, change.data) : change.id;
  const plans = await planChanges(context, [{ ...change, id, action: action === "publish" ? action : "draft" }]);
  const plan = found(plans[0]);
  if (action !== "preview" || plan.isRevised || hasProblems(plan)) await commitPlans(context, plans);
  return plan;
}

/** Makes an earlier revision the newest. It is published only if the newest is, so a draft stays a draft. */
export async function revert(context: AppContext, { type, id }: ItemKey, number: number): Promise<void> {
  requirePermission(context.viewer, contentType(type).writers);
  const [[item], [revision]] = await Promise.all([
    statesByKey(context.env, [{ type, id }]),
    revisionsByKey(context.env, type, [[id, number]]),
  ]);
  await write(context, {
    type,
    id,
    action: item?.published === item?.head ? "publish" : "draft",
    data: found(revision).data,
  });
}

export async function changeMany(
  context: AppContext,
  type: TypeName,
  ids: string[],
  action: Change["action"],
): Promise<void> {
  requirePermission(context.viewer, contentType(type).writers);
  await writeAll(
    context,
    unique(ids).map((id) => ({ type, id, action })),
  );
}
