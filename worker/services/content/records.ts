import { sql, type SQL } from "drizzle-orm";
import { segmentsAfterLocale } from "#domain/addresses/redirects.ts";
import { lookUp, mergeTables, unique } from "#domain/collections.ts";
import { type ItemKey, SHOWN_WITH_USERS, type TypeName, contentType, keyOf } from "#domain/content-types/index.ts";
import { linksOf } from "#domain/content/links.ts";
import { ownTitle } from "#domain/content/screens.ts";
import { blockIdsOf } from "#domain/content/sections.ts";
import { referencesOf } from "#domain/content/walk.ts";
import { found } from "#domain/errors.ts";
import { type Locale, marketOf } from "#domain/locales.ts";
import type { MessageId } from "#domain/messages.ts";
import { SHARDED, viewOfType } from "#domain/module/views.ts";
import { requirePermission } from "#domain/permissions.ts";
import { approvalNumber } from "#domain/releases/approvals.ts";
import { differs } from "#domain/releases/touch.ts";
import { respell } from "#domain/spelling.ts";
import { composePage } from "#domain/view/compose.ts";
import { findNamed, withGuessedLinks } from "#domain/view/links.ts";
import { TYPES_WITH_PAGES } from "#domain/view/shown-fields.ts";
import { BASE_TYPES, ITEM_SETTINGS, type SiteView, viewSite } from "#domain/view/site.ts";
import { type Item, Snapshot, type ViewInput } from "#domain/view/snapshot.ts";
import { fromServers } from "#worker/module/loading.ts";
import type { PanelData } from "#worker/module/server.ts";
import { knownRevisions } from "#worker/platform/content/items.ts";
import { ContentQueries } from "#worker/platform/content/queries.ts";
import { jsonPairs, rowsOf } from "#worker/platform/database.ts";
import { lostPeriods } from "#worker/platform/restores.ts";
import type { AppContext } from "../context.ts";
import { findChoices } from "./choices.ts";
import type { Shown } from "./previews.ts";
import { blockDescriber } from "./titles.ts";

type Key = [type: string, id: string];

/** How the items of a type are recorded. */
export interface Recorder {
  /** Heads them in the list of what can be asked for. */
  label: MessageId;
  /** `title` is missing if the item was not public. `parts` are the other items that its page showed. */
  record(input: ViewInput, site: SiteView, id: string): { shown: Shown; title: string | undefined; parts: Key[] };
}

const PAGE: Recorder = {
  label: "office.records.pages",
  record({ content }, site, id) {
    const outline = Object.values(site.pages).find((page) => page.id === id);
    if (!outline) return { shown: {}, title: undefined, parts: [] };
    const blocks = blockIdsOf(id, outline.sections);
    const listed = referencesOf(contentType("page").widget, {
      ...content.find("page", id)?.data,
      sections: outline.sections,
    }).filter((used) => findNamed(site, used.type, used.id));
    const parts = [
      ...lookUp(site.texts, blocks).map((text): Key => ["text", `${text.frontendId}@${text.language}`]),
      ...blocks.map((block): Key => ["image", block]),
      ...listed.map((used): Key => [used.type, used.id]),
    ];
    return { shown: { page: composePage(site, outline) }, title: outline.title, parts };
  },
};

const recorderOf = (type: TypeName): Recorder => ({
  label: contentType(type).plural,
  record(_, site, id) {
    const item = site.items[type]?.find((one) => one.id === id);
    return { shown: { item }, title: item?.title, parts: [] };
  },
});

const OWN_RECORDERS = { page: PAGE, ...Object.fromEntries(TYPES_WITH_PAGES.map((type) => [type, recorderOf(type)])) };

const recorders = async () => mergeTables([...(await fromServers("records")), OWN_RECORDERS]);

/** What a record can be asked for, by type. `chosen` is the `type/id` that must be among them. */
export async function subjects(context: AppContext, q: string, chosen: string) {
  const idIn = (type: string) => (chosen.startsWith(`${type}/`) ? [chosen.slice(type.length + 1)] : []);
  const recorded = Object.entries(await recorders()) as [TypeName, Recorder][];
  return Promise.all(
    recorded.map(async ([type, { label }]) => ({
      type,
      label,
      ...(await findChoices(context, { type, q, chosen: idIn(type), withBinned: true })),
    })),
  );
}

interface Publication extends ItemKey {
  revision: number | null;
  at: number;
  author: string;
  /** Who wrote its revision. */
  writtenBy: string | null;
  /** How many of its publications so far came from a release, which alone can have been approved. */
  released: number;
}

function publicationsAt({ env }: AppContext, keys: Key[], timestamp: number): Promise<Publication[]> {
  return rowsOf(
    env,
    sql`select *, (select author from revisions where (type, id, number) = (last.type, last.id, last.revision)) as writtenBy
      from (select type, id, revision, at, author, count(release_id) as released, max(sequence) from publications
      where at <= ${timestamp} and (type, id) in ${jsonPairs(keys)} group by type, id) as last order by at desc`,
  );
}

/**
 * By item: who approved what a locale sees of it. That is the market's last approval, if later revisions have changed
 * only what others see.
 */
async function approversOf({ env }: AppContext, input: ViewInput, keys: Key[], timestamp: number) {
  const approvals = await rowsOf<
    ItemKey & {
      revision: number;
      sequence: number;
      author: string;
      at: number;
      release: string;
      round: number | null;
      capacity: string | null;
    }
  >(
    env,
    sql`select publications.type, publications.id, revision, sequence, approval.value ->> 'author' as author, approval.value ->> 'at' as at,
        releases.id as release, approval.value ->> 'round' as round, approval.value -> 'capacities' ->> ${marketOf(input.locale)} as capacity from publications
      cross join releases on releases.id = publications.release_id
      cross join json_each(approvals) as approval
      where publications.at <= ${timestamp} and (publications.type, publications.id) in ${jsonPairs(keys)} and revision is not null and approval.value ->> 'at' <= ${timestamp}
      and exists (select 1 from json_each(approval.value, '$.markets') where value = ${marketOf(input.locale)}) order by sequence desc, approval.key`,
  );
  const latest = [...Map.groupBy(approvals, keyOf).values()].map((all) =>
    all.filter((one) => one.sequence === all[0]?.sequence),
  );
  const wanted = latest.flatMap((given) =>
    given.slice(0, 1).map(({ type, id, revision }) => ({ type, id, number: revision })),
  );
  const approved = (await knownRevisions(env, wanted)).map(({ type, id, number, data }) => ({
    type,
    id,
    revision: number,
    data,
  }));
  const comparison = { before: input.content.changed(approved, approved), after: input.content };
  const standing = new Set(approved.filter((item) => !differs(comparison, input, item)).map(keyOf));
  return Map.groupBy(
    latest.flat().filter((one) => standing.has(keyOf(one))),
    keyOf,
  );
}

/** Links to the media library give the files of that time. */
function withFilesOf<Value>(timestamp: number, value: Value): Value {
  const link = /(?<=["\s])\/media\/[a-z0-9]+(?:\/\d+\.webp)?(?=\\?"|\s\d)/g;
  return JSON.parse(JSON.stringify(value).replace(link, `$&?at=${timestamp}`)) as Value;
}

export function lostHistory({ env, viewer }: AppContext) {
  requirePermission(viewer, "content:read");
  return lostPeriods(env);
}

/** The names of the items that some others link to. */
const linkedNames = (items: Item[]) =>
  unique(items.flatMap(linksOf).flatMap(({ link }) => segmentsAfterLocale(link)[1] ?? []));

/** The site's base as it was, with the subject and what that shows. Old revisions have no derived rows, so this follows references itself. */
async function contentAt({ env }: AppContext, subject: ItemKey, locale: Locale, timestamp: number): Promise<Snapshot> {
  const queries = new ContentQueries(env, timestamp);
  const read = async (...selections: SQL[]) =>
    (await Promise.all(selections.map((selection) => queries.items(selection, locale)))).flat();
  const usedBy = (items: Item[], ...types: TypeName[]) =>
    items
      .flatMap(({ type, data }) => referencesOf(contentType(type).widget, data))
      .filter(({ type }) => types.includes(type));

  // Of an item that has a page of its own, the base shows only a card.
  const cards = BASE_TYPES.filter((type) => viewOfType("appearance", type));
  const sharded = SHARDED.map(({ type }) => type);
  const [base, ofCards, pages] = await Promise.all([
    read(
      queries.ofTypes(unique([...BASE_TYPES, ...ITEM_SETTINGS]).filter((type) => !cards.includes(type))),
      queries.textsFor(locale),
      queries.withKeys([subject]),
    ),
    queries.items(queries.ofTypes(cards), "none"),
    queries.pages(),
  ]);
  base.push(...ofCards);
  const showing = base.filter((item) => keyOf(item) === keyOf(subject) || contentType(item.type).fixed);
  const related = await read(
    queries.withKeys(usedBy(showing, ...sharded, ...SHOWN_WITH_USERS)),
    ...sharded.map((type) => queries.withNames(type, linkedNames(base))),
  );
  const files = await read(queries.withKeys(usedBy([...base, ...related], "media")));
  return new Snapshot([...base, ...related, ...files], pages);
}

/** What the public saw at a time: the same view as ever, over the revisions that were published then. */
export async function recordOf(context: AppContext, type: TypeName, id: string, locale: Locale, timestamp: number) {
  requirePermission(context.viewer, "content:read");
  const content = await contentAt(context, { type, id }, locale, timestamp);
  const input: ViewInput = { content, locale, audience: "public" };
  const site = viewSite(input);
  const { shown, title, parts } = found((await recorders())[type]).record(input, site, id);
  const wasOpen = site.settings.live && site.settings.activeLocales.includes(locale);
  const keys: Key[] = [[type, id], ["rules", marketOf(locale)], ...parts];
  const [publications, lost] = await Promise.all([publicationsAt(context, keys, timestamp), lostPeriods(context.env)]);
  const released = publications.filter((one) => one.released > 0).map((one): Key => [one.type, one.id]);
  const approvers = await approversOf(context, input, released, timestamp);
  const items = keys.flatMap(([ofType, ofId]) => content.find(ofType as TypeName, ofId) ?? []);
  const readers = await fromServers("recordNotes");
  const [describe, ...notes] = await Promise.all([
    blockDescriber(context, publications),
    ...readers.map((read) => read(context, { items, timestamp, locale })),
  ]);
  const nameOf = (one: Publication) => {
    const item = content.find(one.type, one.id);
    return contentType(one.type).block ? describe(one).title : item ? ownTitle(one, item.data, context.locale) : one.id;
  };
  return {
    shown: wasOpen ? withFilesOf(timestamp, respell(withGuessedLinks(site, shown), locale)) : {},
    title: wasOpen ? title : undefined,
    panels: Object.assign({}, ...notes) as PanelData,
    isLost: lost.some(({ from, to }) => from < timestamp && timestamp < to),
    publications: publications.map((one) => ({
      kind: contentType(one.type).label,
      name: nameOf(one),
      revision: one.revision,
      at: one.at,
      author: one.author,
      writtenBy: one.writtenBy === one.author ? null : one.writtenBy,
      approvals: (approvers.get(keyOf(one)) ?? []).map(({ author, at, release, round, capacity }) => ({
        author,
        at,
        capacity,
        number: approvalNumber(release, marketOf(locale), round ?? 1),
      })),
    })),
  };
}
