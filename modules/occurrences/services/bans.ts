import { sql } from "drizzle-orm";
import {
  blockIdsOf,
  can,
  found,
  isRecord,
  type Item,
  type ItemKey,
  type Locale,
  LOCALES,
  localesOf,
  type Market,
  MARKET_NAMES,
  marketOf,
  msg,
  nested,
  own,
  pathTo,
  Phrase,
  readingOf,
  referencesOf,
  textId,
  unique,
  valueAt,
  viewEditorial,
} from "offizin";
import {
  type AppContext,
  asIn,
  atomically,
  ContentQueries,
  type Env,
  isPublishing,
  jsonList,
  type Plan,
  possiblePages,
  publishedData,
  type Queue,
  readSnapshot,
  rowsOf,
} from "offizin/server";
import { contentType, marketsReading, ofType, passagesIn, Snapshot, TYPE_NAMES } from "offizin/view";
import { documentsHolding, readDocument } from "./documents.ts";
import { hitsOf, seenBy } from "./search.ts";

type Content = Pick<Item, "type" | "id" | "data">;

interface Ban {
  phrase: Phrase;
  typed: string;
  markets: Market[];
}

async function readBans(env: Env): Promise<Ban[]> {
  return (await readSnapshot(env, ["ban"]))
    .all("ban")
    .map(({ data }) => ({ phrase: new Phrase(data.phrase), typed: data.phrase, markets: data.markets }));
}

const refusal = ({ typed }: Ban, market: Market) =>
  msg("errors.phraseIsBanned", { phrase: typed, market: nested(MARKET_NAMES[market]) });

/** How often each field has a phrase for a market, by its path. */
function countsIn(item: Content | undefined, { phrase }: Ban, market: Market): Map<string, number> {
  const passages = item ? passagesIn(item).filter(({ markets }) => markets.includes(market)) : [];
  return new Map(passages.map(({ path, text }) => [path, phrase.spansIn(text).length]));
}

const sum = (counts: Iterable<number>) => [...counts].reduce((total, count) => total + count, 0);

function publishedOf({ type, id, before }: Plan): Content | undefined {
  const data = publishedData(before);
  return data && { type, id, data };
}

/** An item may keep or move what it has, so that it can be corrected in other ways meanwhile. It may not get more. */
function checkItem(plan: Plan, ban: Ban, market: Market): void {
  const [before, after] = [countsIn(publishedOf(plan), ban, market), countsIn(plan, ban, market)];
  if (sum(after.values()) <= sum(before.values())) return;
  for (const [path, count] of after) if (count > (before.get(path) ?? 0)) plan.problems[path] = refusal(ban, market);
}

const isOfPages = ({ type }: Plan) => type === "page" || Boolean(contentType(type).block);

/** What a market sees of a page also changes with the page's markets and sections, and when a text is gone and another stands in. */
async function checkPages({ env, release }: AppContext, plans: Plan[], bans: Ban[]): Promise<void> {
  if (plans.length === 0) return;
  const blocksOf = (plan: Plan) =>
    ofType("page")(plan) ? blockIdsOf(plan.id, plan.data.sections) : [plan.id.split("@")[0] ?? ""];
  const blocks = unique(plans.flatMap(blocksOf));
  const pages = [
    ...possiblePages(blocks),
    ...plans.filter(({ type }) => type === "page").map(({ type, id }) => ({ type, id })),
  ];
  const keys = [
    ...pages,
    ...blocks.flatMap((id): ItemKey[] => [
      { type: "image", id },
      ...LOCALES.map((locale) => ({ type: "text" as const, id: textId(id, locale) })),
    ]),
  ];
  const [live, waiting] = [new ContentQueries(env), new ContentQueries(env, asIn(release))];
  const [published, inRelease, pageBlocks] = await Promise.all([
    live.items(live.withKeys(keys)),
    waiting.items(waiting.withKeys(keys)),
    live.pages(pages),
  ]);
  const before = new Snapshot(published, pageBlocks);
  const after = new Snapshot(inRelease, pageBlocks).changed(plans, plans.filter(isPublishing));

  function counts(content: Snapshot, locale: Locale, { phrase }: Ban): (block: string) => number {
    const { texts } = viewEditorial({ content, locale, audience: "professional" });
    return (block) => {
      const { content: html = "", title = "", description = "" } = own(texts, block) ?? {};
      return sum([readingOf(html), title, description].map((text) => phrase.spansIn(text).length));
    };
  }
  for (const ban of bans)
    for (const locale of localesOf(ban.markets)) {
      const [was, is] = [counts(before, locale, ban), counts(after, locale, ban)];
      for (const plan of plans)
        if (plan.type !== "image" && blocksOf(plan).some((block) => is(block) > was(block)))
          plan.problems[plan.type === "page" ? "sections" : "content"] = refusal(ban, marketOf(locale));
    }
}

/** The files that an item shows or links in a market, by id, each with the path of one use. */
function filesIn(item: Content | undefined, market: Market): Map<string, string> {
  if (!item) return new Map();
  const files = referencesOf(contentType(item.type).widget, item.data).filter(({ type }) => type === "media");
  const readers = (path: string) => marketsReading(item, path.split("."));
  return new Map(files.filter(({ path }) => readers(path).includes(market)).map(({ id, path }) => [id, path]));
}

const blobBefore = ({ before }: Pick<Plan, "before">) => (valueAt(publishedData(before), ["blob"]) ?? "") as string;

/** A PDF adds its text where it is newly linked, or where it replaces another under the same address. A picture adds its alt text. */
async function checkFiles({ env, release }: AppContext, plans: Plan[], bans: Ban[]): Promise<void> {
  const replaced = plans
    .filter(ofType("media"))
    .filter(({ data, before }) => data.kind === "document" && before && data.blob !== blobBefore({ before }));
  const added = plans.flatMap((plan) =>
    unique(bans.flatMap(({ markets }) => markets)).flatMap((market) => {
      const before = filesIn(publishedOf(plan), market);
      return [...filesIn(plan, market)].flatMap(([id, path]) => (before.has(id) ? [] : { plan, market, id, path }));
    }),
  );
  if (replaced.length + added.length === 0) return;
  const queries = new ContentQueries(env, asIn(release));
  const files = new Snapshot(await queries.items(queries.withKeys(added.map(({ id }) => ({ type: "media", id })))));
  const blobs = unique(
    [...replaced, ...files.all("media")].flatMap(({ data }) => (data.kind === "document" ? data.blob : [])),
  );
  const tried = await rowsOf<{ blob: string }>(
    env,
    sql`select blob from document_texts where blob in ${jsonList(blobs)}`,
  );
  for (const blob of blobs.filter((one) => !tried.some((row) => row.blob === one))) await readDocument(env, blob);
  const all = [...blobs, ...replaced.map(blobBefore)];
  const holding = await atomically(
    env,
    bans.map(
      ({ phrase }) =>
        sql`select blob from document_texts where number in ${documentsHolding(phrase)} and +blob in ${jsonList(all)}`,
    ),
  );
  for (const [index, ban] of bans.entries()) {
    const holds = (blob = "") => holding[index]?.results.some((row) => isRecord(row) && row.blob === blob);
    for (const plan of replaced)
      if (holds(plan.data.blob) && !holds(blobBefore(plan))) plan.problems.blob = refusal(ban, found(ban.markets[0]));
    for (const { plan, market, id, path } of added.filter((one) => ban.markets.includes(one.market))) {
      const file = files.find("media", id);
      const isInAlt = [...countsIn(file, ban, market)].some(([field, count]) => field.startsWith("alt.") && count > 0);
      if (isInAlt || holds(file?.data.blob)) plan.problems[path] = refusal(ban, market);
    }
  }
}

/** No change adds a banned phrase for its market, whatever reason is given. What is urgent, as a safety notice is, may have to quote it. */
export async function checkBans(context: AppContext, plans: Plan[]): Promise<void> {
  const shown = plans.filter(
    ({ type, change }) =>
      contentType(type).readers !== "staff" &&
      !contentType(type).urgent &&
      change.action !== "draft" &&
      change.action !== "restore",
  );
  const bans = shown.length > 0 ? await readBans(context.env) : [];
  if (bans.length === 0) return;
  const published = shown.filter(isPublishing);
  for (const plan of published.filter(({ type }) => type !== "text"))
    for (const ban of bans) for (const market of ban.markets) checkItem(plan, ban, market);
  await Promise.all([checkPages(context, shown.filter(isOfPages), bans), checkFiles(context, published, bans)]);
}

/** For the start screen: each banned phrase that its market still sees. */
export async function bannedButShown(context: AppContext): Promise<Queue[]> {
  const { env, viewer, locale } = context;
  const bans = can(viewer, "content:write") ? await readBans(env) : [];
  const exempt = sql`entry.type not in ${jsonList(TYPE_NAMES.filter((type) => contentType(type).urgent))}`;
  const queues: Queue[] = [];
  for (const market of unique(bans.flatMap(({ markets }) => markets))) {
    const isSeen = sql`${exempt} and ${await seenBy(context, market)}`;
    const here = bans.filter(({ markets }) => markets.includes(market));
    const counted = await atomically(
      env,
      here.map(
        ({ phrase }) => sql`select count(*) as count from (${hitsOf(viewer, phrase, isSeen)}) where state = 'live'`,
      ),
    );
    queues.push(
      ...here.map(({ typed }, index) => ({
        label: msg("office.bans.stillShown", { phrase: typed, market: nested(MARKET_NAMES[market]) }),
        href: pathTo("office/occurrences", locale, { query: { q: typed, market } }),
        count: (found(counted[index]).results[0] as { count: number }).count,
        tasks: [],
      })),
    );
  }
  return queues;
}
