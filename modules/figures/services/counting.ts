import { sql } from "drizzle-orm";
import { isbot } from "isbot";
import { dayIn, isOneOf, keysOf, localeInPath, marketOf, MINUTE, own, SECOND, unique } from "offizin";
import {
  type AppContext,
  atomically,
  digest,
  type Env,
  logFailure,
  randomToken,
  readSite,
  type Statement,
  visitOf,
} from "offizin/server";
import { resolveAddress } from "offizin/view";
import { MAX_AMOUNT } from "#modules/catalogue/exports.ts";
import { knownWords } from "#modules/search/server.ts";
import {
  FIGURES,
  type Figure,
  HIDDEN_TERM,
  SEVERAL_TIMES,
  countedTerm,
  countsPacks,
  isTerm,
} from "../domain/figures.ts";

// Counts are gathered in memory after the answer has left, and written together. So whatever comes in, an isolate writes
// a bounded number of rows, and a day holds a bounded number too. What is beyond either limit still counts in the total.

const GATHERING = 2 * SECOND;
const SUBJECTS_A_WRITE = 100;
const SUBJECTS_A_DAY = 2000;

let gathered: { since: number; counts: Map<string, number> } | undefined;

export const hiddenTerm = (key: string, term: string) => HIDDEN_TERM + digest(key, term).slice(0, 24);

/** The key lies outside the database and its backups, so whoever holds one of those cannot test a guess against a hash. */
async function keyOfTerms({ BUNDLES }: Env): Promise<string> {
  const stored = await BUNDLES.get("key of search terms");
  const key = stored ?? randomToken();
  if (!stored) await BUNDLES.put("key of search terms", key);
  return key;
}

/** A term becomes readable once it has been searched several times, on more than one day. */
function makeCommonTermsReadable(key: string, terms: string[]): Statement[] {
  const pairs = sql`json_each(${JSON.stringify(terms.map((term) => [term, hiddenTerm(key, term)]))})`;
  const common = sql`select value ->> 0 as term, value ->> 1 as hidden from ${pairs}
    where (select sum(count) >= ${SEVERAL_TIMES} and count(distinct day) > 1 from figures indexed by figures_subject
      where subject in (value ->> 0, value ->> 1) and kind = 'search')`;
  return [
    sql`insert into figures (kind, day, market, subject, count) select kind, day, market, term, count
      from (${common}) cross join figures indexed by figures_subject on subject = hidden where true
      on conflict do update set count = count + excluded.count`,
    sql`delete from figures where subject in (select value ->> 1 from ${pairs}
      where exists (select 1 from figures indexed by figures_subject where subject = value ->> 0 and kind = 'search'))`,
  ];
}

async function store(env: Env, counts: Map<string, number>): Promise<void> {
  const counted = [...counts].map(
    ([place, times]) => [...(JSON.parse(place) as [Figure, string, string, string]), times] as const,
  );
  const terms = unique(counted.flatMap((row) => (isTerm(row[0]) && row[3]) || []));
  const key = terms.length > 0 ? await keyOfTerms(env) : "";
  const rows = counted.map((row) => (isTerm(row[0]) && row[3] ? row.with(3, hiddenTerm(key, row[3])) : row));
  const [kind, day, market, subject, added] = [0, 1, 2, 3, 4].map((index) => sql.raw(`value ->> ${index}`));
  const ofDay = sql`from figures where (kind, day, market) = (${kind}, ${day}, ${market})`;
  await atomically(env, [
    sql`insert into figures (kind, day, market, subject, count) select ${kind}, ${day}, ${market}, ${subject}, ${added} from json_each(${JSON.stringify(rows)})
      where ${subject} = '' or exists (select 1 ${ofDay} and subject = ${subject}) or (select count(*) ${ofDay}) < ${SUBJECTS_A_DAY}
      on conflict do update set count = count + excluded.count`,
    ...(terms.length > 0 ? makeCommonTermsReadable(key, terms) : []),
  ]);
}

/** One event. A subject may stand in it several times, as the packs of a hand-over do. */
async function gather(context: AppContext, kind: Figure, subjects: string[]): Promise<void> {
  const place = [kind, dayIn(Date.now(), (await readSite(context)).settings.timeZone), marketOf(context.locale)];
  // A request that was cut off has left its counts unwritten.
  const isFirst = !gathered || Date.now() - gathered.since > 5 * GATHERING;
  const counts = gathered?.counts ?? new Map<string, number>();
  const add = (subject: string) => {
    const key = JSON.stringify([...place, subject]);
    if (!subject || counts.has(key) || counts.size < SUBJECTS_A_WRITE) counts.set(key, (counts.get(key) ?? 0) + 1);
  };
  for (const subject of ["", ...subjects.filter(Boolean)]) add(subject);
  if (!isFirst) return;
  gathered = { since: Date.now(), counts };
  await new Promise((resolve) => setTimeout(resolve, GATHERING));
  gathered = undefined;
  await store(context.env, counts);
}

/** Runs after the answer, and only for a visitor who is a person and no flood. */
function afterwards(context: AppContext, work: () => Promise<unknown>): void {
  const { env, viewer, agent, client, shownRelease } = context;
  const run = async () => {
    if (viewer.staff || shownRelease || !agent || isbot(agent)) return;
    if ((await env.FLOOD.limit({ key: `figures ${client}` })).success) await work();
  };
  context.waitUntil(run().catch((error: unknown) => logFailure("counting", error)));
}

const SEARCHES_REMEMBERED = { most: 5000, time: 10 * MINUTE };
let searched = { since: 0, marks: new Set<string>() };

/** A reload, or Enter after the suggestions, is the same search. This is known in the isolate's memory alone. */
function isRepeated({ client, locale }: AppContext, query: string): boolean {
  const { most, time } = SEARCHES_REMEMBERED;
  if (Date.now() - searched.since > time || searched.marks.size >= most)
    searched = { since: Date.now(), marks: new Set() };
  const mark = digest(client, locale, query.trim().toLowerCase());
  const isKnown = searched.marks.has(mark);
  searched.marks.add(mark);
  return isKnown;
}

async function gatherSearch(context: AppContext, query: string, hasHit: boolean): Promise<void> {
  if (!query.trim() || isRepeated(context, query)) return;
  const term = countedTerm(query, await knownWords(context));
  const kinds: Figure[] = hasHit ? ["search"] : ["search", "noHit"];
  await Promise.all(kinds.map((kind) => gather(context, kind, [term])));
}

export function countAction(context: AppContext, action: string, subject: string): void {
  if (!isOneOf(keysOf(FIGURES), action)) return;
  afterwards(context, () =>
    isTerm(action) ? gatherSearch(context, subject, action === "search") : gather(context, action, [subject]),
  );
}

/** Only a page that exists is counted, and no id in its address but an item's: others may be tokens. */
async function gatherView(context: AppContext, path: string): Promise<void> {
  const page = await resolveAddress(
    path,
    visitOf(context, await readSite(context), () => context.locale),
  );
  if (page.kind !== "page" || page.isUnknown) return;
  const { route, path: shared } = page;
  const isNamed = route.item ?? route.name === "editorial";
  await gather(context, "view", [`/${isNamed ? shared : route.path.replace(/\/:.*/, "")}`]);
}

async function gatherPacks(context: AppContext, kind: Figure, lines: string[]): Promise<void> {
  const { products } = await readSite(context);
  const packs = lines.slice(0, 50).flatMap((line) => {
    const [id = "", code, amount] = line.split("/");
    const pack = own(products, id)?.packs.find(
      ({ articleNumber, variantId }) => code && [articleNumber, variantId].includes(code),
    );
    const length = Math.min(Number(amount) || 1, MAX_AMOUNT);
    return pack
      ? Array.from({ length }, () => `${id}/${pack.name ? `${pack.name}, ` : ""}${pack.size} ${pack.unit}`)
      : [];
  });
  if (packs.length > 0) await gather(context, kind, packs);
}

/** What a page tells of itself: a line each for the kind, the page's path and the subjects. */
export function takeReport(given: AppContext, report: string, hasConsented: boolean): void {
  const [kind, path = "", ...subjects] = report.slice(0, 5000).split("\n");
  afterwards(given, async () => {
    const locale = localeInPath(path);
    if (!locale || !(await readSite(given)).settings.activeLocales.includes(locale)) return;
    const context = { ...given, locale };
    if (kind === "byPharmacy") {
      const chosen = (await readSite(context)).ordering.pharmacies.find(({ name }) => name === subjects[0]);
      if (chosen) await gather(context, kind, [chosen.name]);
    }
    if (kind === "view" && hasConsented) await gatherView(context, path);
    if (kind === "search" || kind === "noHit") await gatherSearch(context, subjects.join(" "), kind === "search");
    if (isOneOf(keysOf(FIGURES), kind) && countsPacks(kind)) await gatherPacks(context, kind, subjects);
  });
}
