import { sql } from "drizzle-orm";
import { pathOf } from "#domain/addresses/links.ts";
import { keysOf, own } from "#domain/collections.ts";
import { contentType, type ItemKey, keyOf } from "#domain/content-types/index.ts";
import type { Problems } from "#domain/content/declaration.ts";
import { MEDIA_KINDS } from "#domain/content/fields.ts";
import { type Reference, referencesOf, walk } from "#domain/content/walk.ts";
import { type Message, msg, nested } from "#domain/messages.ts";
import { mediaIdOf } from "#domain/pictures.ts";
import { itemKeys, itemsByKey } from "#worker/platform/content/items.ts";
import { asIn, revisionSql } from "#worker/platform/content/queries.ts";
import { rowsOf } from "#worker/platform/database.ts";
import type { AppContext } from "#worker/services/context.ts";
import { isPublishing, isSaving, type Plan } from "../plan.ts";

const EXTENSIONS = { image: /\.(svg|png|jpe?g|webp|avif|gif|ico)$/i, document: /\.pdf$/i, video: /\.(mp4|webm)$/i };

function kindLabel({ type, kind = "" }: Reference): Exclude<Message, string> {
  const field = contentType(type).widget.fields.kind;
  const option = field && "options" in field ? field.options.find(({ value }) => value === kind) : undefined;
  return nested(option?.label ?? own(MEDIA_KINDS, kind) ?? { text: kind });
}

/** The site's static files have no item, so their names must tell their kind. */
function misplacedFiles({ type, data }: Plan): Problems {
  const problems: Problems = {};
  for (const { widget, value, path } of walk(contentType(type).widget, data)) {
    if (widget.kind !== "file") continue;
    if (widget.audience === "professional" && value && !mediaIdOf(value as string))
      problems[path.join(".")] = "errors.fileIsPublic";
    const kind = keysOf(EXTENSIONS).find((one) => EXTENSIONS[one].test(pathOf(value as string)));
    if (kind && kind !== widget.accept)
      problems[path.join(".")] = msg("errors.wrongKind", {
        id: value as string,
        kind: msg(MEDIA_KINDS[widget.accept]),
      });
  }
  return problems;
}

/** What an item uses must exist, and be as visible as the item needs it. */
export async function checkReferences({ env, release }: AppContext, plans: Plan[]): Promise<void> {
  const saved = plans.filter(isSaving);
  for (const plan of saved) Object.assign(plan.problems, misplacedFiles(plan));
  const made = new Set(saved.map(keyOf));
  const uses = saved.flatMap((plan) =>
    referencesOf(contentType(plan.type).widget, plan.data)
      .filter((reference) => !made.has(keyOf(reference)))
      .map((reference) => ({ plan, reference })),
  );
  if (uses.length === 0) return;

  // A document is as secret as its own audience says, whichever item offers it.
  const offered = uses.flatMap(({ plan, reference }) => {
    const isClosed = reference.path === "file" && contentType(plan.type).readers === "professional";
    const audience = isClosed ? "professional" : reference.audience;
    return audience ? [{ plan, reference, audience }] : [];
  });
  const [states, files] = await Promise.all([
    rowsOf<ItemKey & { binned: number; published: number | null; kind: string | null }>(
      env,
      sql`select type, id, binned, ${revisionSql(asIn(release))}  as published,
        (select data ->> 'kind' from summaries where type = items.type and id = items.id and revision = coalesce(${revisionSql(asIn(release))}, head)) as kind from items
        where (type, id) in ${itemKeys(uses.map(({ reference }) => reference))}`,
    ),
    itemsByKey(
      env,
      offered.map(({ reference }) => ({ type: "media" as const, id: reference.id })),
    ),
  ]);

  const targets = new Map(states.map((state) => [keyOf(state), state]));
  for (const { plan, reference } of uses) {
    const target = targets.get(keyOf(reference));
    const { neededBy } = contentType(reference.type);
    if (!target || target.binned) plan.problems[reference.path] = msg("errors.unknownReference", { id: reference.id });
    else if (reference.kind && target.kind && target.kind !== reference.kind)
      plan.problems[reference.path] = msg("errors.wrongKind", { id: reference.id, kind: kindLabel(reference) });
    else if (neededBy && isPublishing(plan) && !target.published) plan.problems[reference.path] = neededBy;
  }

  const audiences = new Map(files.map(({ id, data }) => [id, data.audience]));
  for (const { plan, reference, audience } of offered)
    if ((audiences.get(reference.id) ?? audience) !== audience)
      plan.problems[reference.path] = audience === "public" ? "errors.fileIsClosed" : "errors.fileIsPublic";
}
