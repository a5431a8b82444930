import { own, unique } from "#domain/collections.ts";
import { contentType, type ItemKey, keyOf, readPermission, type TypeName } from "#domain/content-types/index.ts";
import type { Widget } from "#domain/content/fields.ts";
import { pointersOf } from "#domain/content/publication.ts";
import { parseRevision } from "#domain/content/revisions.ts";
import { NEW_ITEM } from "#domain/content/screens.ts";
import { found, notFound } from "#domain/errors.ts";
import { slugOf } from "#domain/folding.ts";
import { DEFAULT_LOCALE } from "#domain/locales.ts";
import { requirePermission } from "#domain/permissions.ts";
import { findItem, itemsOfTypes, revisionsByKey, revisionsOf, statesByKey } from "#worker/platform/content/items.ts";
import { randomId } from "#worker/platform/secrets.ts";
import type { AppContext } from "../context.ts";
import { type Change, hasProblems, type Plan } from "./plan.ts";
import { titleFor } from "./titles.ts";
import { findUsages } from "./usage.ts";
import { commitPlans, planChanges, write, writeAll } from "./write.ts";

function relatedTypes(widget: Widget): TypeName[] {
  if ("to" in widget) return [widget.to];
  return "fields" in widget ? Object.values(widget.fields).flatMap(relatedTypes) : [];
}

export interface Choice {
  id: string;
  title: string;
  kind: string;
}

/** What the relation pickers of a type's form offer, by type. */
async function choicesFor(context: AppContext, type: TypeName): Promise<Record<string, Choice[]>> {
  const items = await itemsOfTypes(context.env, relatedTypes(contentType(type).widget));
  const choices = items
    .filter(({ binned }) => !binned)
    .map((item) => ({
      type: item.type,
      id: item.id,
      title: titleFor(context, item),
      kind: "kind" in item.data ? item.data.kind : "",
    }))
    .toSorted((one, other) => one.title.localeCompare(other.title, "de"));
  return Object.fromEntries(Map.groupBy(choices, (choice) => choice.type));
}

/** Everything that an item's edit screen shows. */
export async function open<Name extends TypeName>(context: AppContext, key: ItemKey<Name>) {
  const { type, id } = key;
  requirePermission(context.viewer, readPermission(type));
  const { fixed, uploaded } = contentType(type);
  const [item, history, usages, choices] = await Promise.all([
    findItem(context.env, key),
    revisionsOf(context.env, key),
    fixed || id === NEW_ITEM ? undefined : findUsages(context),
    choicesFor(context, type),
  ]);
  if (!item && (fixed ? !own(fixed, id) : id !== NEW_ITEM || uploaded)) throw notFound();
  return {
    data: item?.data ?? parseRevision(key, "{}"),
    pointers: pointersOf(item),
    history: history.map(({ number, data, author, createdAt }) => ({ number, data, author, createdAt })),
    usages: usages?.get(keyOf(key)) ?? [],
    choices,
  };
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
