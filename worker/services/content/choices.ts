import { type SQL, sql } from "drizzle-orm";
import { unique } from "#domain/collections.ts";
import { type Data, TYPE_NAMES, type TypeName, contentType, readPermission } from "#domain/content-types/index.ts";
import type { RelationWidget, Widget } from "#domain/content/fields.ts";
import { choicesKey, walk } from "#domain/content/walk.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import { staffLanguageOf } from "#domain/messages.ts";
import { type Viewer, can, requirePermission } from "#domain/permissions.ts";
import { summaryAt } from "#worker/platform/content/items.ts";
import { hasIndexEntry, hasWords, underKey } from "#worker/platform/content/listed.ts";
import { rowsOf } from "#worker/platform/database.ts";
import type { AppContext } from "../context.ts";
import { titleFor } from "./titles.ts";

export interface Choice {
  id: string;
  title: string;
}

export interface Choices {
  choices: Choice[];
  /** There are more, which a search finds. */
  isPartial: boolean;
}

interface Wanted {
  type: TypeName;
  /** Narrows them to one `kind`. */
  only?: string | undefined;
  q?: string;
  /** Ids that must be among them. */
  chosen?: string[];
  withBinned?: boolean;
}

const OFFERED = 100;

/** Whoever writes something may see the titles that its form offers. */
const picksFrom = (viewer: Viewer, type: TypeName) =>
  TYPE_NAMES.map(contentType).some(
    ({ writers, widget }) => can(viewer, writers) && relationsIn(widget).some(({ to }) => to === type),
  );

/** What a picker offers, by title. It reads nothing of them but that. */
export async function findChoices(
  context: AppContext,
  { type, only, q = "", chosen = [], withBinned }: Wanted,
): Promise<Choices> {
  if (!picksFrom(context.viewer, type)) requirePermission(context.viewer, readPermission(type));
  const { title = "" } = contentType(type);
  const conditions = [
    withBinned ? sql`true` : sql`not binned`,
    ...(only ? [hasIndexEntry(INDEX.filter(type, "kind"), only)] : []),
    ...(q ? [hasWords(q)] : []),
  ];
  const titled = async (ids: SQL) => {
    const rows = await rowsOf<{ id: string; title: string | null }>(
      context.env,
      sql`select items.id, data -> ${title} as title from (${ids}) as wanted cross join items on items.type = ${type} and items.id = wanted.id ${summaryAt(sql`head`)}`,
    );
    return rows.map(({ id, title: json }) => ({
      id,
      title: titleFor(context, { type, id, data: { [title]: JSON.parse(json ?? "null") as unknown } }),
    }));
  };

  const [first, named] = await Promise.all([
    titled(sql`select items.id from ${underKey(INDEX.title(type, staffLanguageOf(context.locale)))} and ${sql.join(conditions, sql` and `)}
      order by entry.value, entry.id limit ${OFFERED + 1}`),
    chosen.length > 0 ? titled(sql`select value as id from json_each(${JSON.stringify(unique(chosen))})`) : [],
  ]);
  const choices = [...new Map([...first.slice(0, OFFERED), ...named].map((choice) => [choice.id, choice])).values()];
  return {
    choices: choices.toSorted((one, other) => one.title.localeCompare(other.title, "de", { numeric: true })),
    isPartial: first.length > OFFERED,
  };
}

function relationsIn(widget: Widget): RelationWidget[] {
  if ("to" in widget) return [widget];
  return "fields" in widget ? Object.values(widget.fields).flatMap(relationsIn) : [];
}

/** What the pickers of an item's form offer, by `choicesKey`. */
export async function choicesForForm(
  context: AppContext,
  type: TypeName,
  data: Data,
): Promise<Record<string, Choices>> {
  const { widget } = contentType(type);
  const pickers = new Map(relationsIn(widget).map((relation) => [choicesKey(relation), relation]));
  const chosenFor = (key: string) =>
    [...walk(widget, data)].flatMap((field) =>
      "to" in field.widget && choicesKey(field.widget) === key ? (field.value as string | string[]) : [],
    );
  const lists = [...pickers].map(
    async ([key, { to, only }]) =>
      [key, await findChoices(context, { type: to, only, chosen: chosenFor(key) })] as const,
  );
  return Object.fromEntries(await Promise.all(lists));
}
