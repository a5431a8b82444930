import { type SQL, sql } from "drizzle-orm";
import { keysOf, unique } from "#domain/collections.ts";
import type { Data, ItemKey, TypeName } from "#domain/content-types/index.ts";
import { parseRevision } from "#domain/content/revisions.ts";
import { found } from "#domain/errors.ts";
import { fold } from "#domain/folding.ts";
import { excerpt } from "#domain/html.ts";
import { translate, type Translated } from "#domain/locales.ts";
import { wordsOfProfessional } from "#domain/people.ts";
import { mediaLink } from "#domain/pictures.ts";
import { plainText } from "#domain/rich-text/plain-text.ts";
import { DAY, dayOf, MINUTE } from "#domain/time.ts";
import { Snapshot } from "#domain/view/snapshot.ts";
import { translatorFor } from "#messages/index.ts";
import { signalWordsIn } from "#modules/safety/services/screening.ts";
import { resetVersion } from "#worker/platform/content/stamps.ts";
import { atomically, jsonColumns, jsonList, jsonTables, rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { digest } from "#worker/platform/secrets.ts";
import { freshArticleNumber } from "./article-numbers.ts";
import { readJson } from "./files.ts";
import { DEMO_PROFESSIONALS } from "./people.ts";
import { type Size, SIZES } from "./sizes.ts";

// Grows the demo to the size of a real site, for the scale test and the benchmark. It writes rows as release 0.1
// stored them, so `migrate` must follow.

const ARTICLE_LOCALES = ["de-DE", "de-AT", "de-CH", "en-EN", "it-IT"] as const;
const ARTICLE_CHARACTERS = 15_000;
const ARTICLES_AN_ISSUE = 10;
const ROWS_A_BATCH = 5000;
const PLACES = ["Berlin", "München", "Bad Tölz", "Frankfurt am Main", "Köln", "Dresden", "Kempten", "Wien"];

export const range = (length: number) => Array.from({ length }, (_, index) => index);
const dayAfter = (days: number) => dayOf(Date.UTC(2016, 0, 1) + days * DAY);
export const pictureId = (index: number) => digest(`picture ${index}`).slice(0, 20);

/** The same text for the same seed. As in real prose, a few words are very common and most are rare. */
function prose(vocabulary: string[], seed: number, characters: number): string {
  let state = seed + 1;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  let html = "";
  while (html.length < characters)
    html += `<p>${range(60)
      .map(() => vocabulary[Math.floor(vocabulary.length ** random()) - 1])
      .join(" ")}.</p>`;
  return html;
}

/** Leaves out the columns that an older release's table lacks. */
async function insert(env: Env, table: string, rows: Record<string, unknown>[]): Promise<void> {
  const present = await rowsOf<{ name: string }>(env, sql`select name from pragma_table_info(${table})`);
  const columns = present.map(({ name }) => name).filter((name) => name in (rows[0] ?? {}));
  for (let start = 0; start < rows.length; start += ROWS_A_BATCH) {
    const tables = jsonTables(rows.slice(start, start + ROWS_A_BATCH));
    await atomically(
      env,
      tables.map(
        (values) =>
          sql`insert into ${sql.raw(`${table} (${columns.join()})`)} select ${jsonColumns(...columns)} from ${values}`,
      ),
    );
  }
}

/** Published items, each made by `valuesOf` when its batch is due. */
export async function addItems(
  env: Env,
  type: TypeName,
  ids: string[],
  valuesOf: (index: number) => object,
  batch = ROWS_A_BATCH,
): Promise<void> {
  const [at, author] = [Date.now() - DAY, "editor@example.test"];
  for (let start = 0; start < ids.length; start += batch) {
    const keys = ids.slice(start, start + batch).map((id) => ({ type, id }));
    const dataOf = (key: ItemKey, index: number) => parseRevision(key, JSON.stringify(valuesOf(start + index)));
    await insert(
      env,
      "revisions",
      keys.map((key, index) => ({
        ...key,
        number: 1,
        data: dataOf(key, index),
        author,
        created_at: at + start + index,
      })),
    );
    await insert(
      env,
      "items",
      keys.map((key) => ({
        ...key,
        head: 1,
        published: 1,
        sequence: 1,
        binned: 0,
        changed_at: at,
        changed_by: author,
      })),
    );
    await insert(
      env,
      "publications",
      keys.map((key) => ({ ...key, sequence: 1, revision: 1, at, author })),
    );
    await insert(
      env,
      "audit",
      keys.map((key) => ({ ...key, sequence: 1, action: "publish", at, author })),
    );
  }
}

async function addContent(env: Env, size: Size): Promise<void> {
  const named = (prefix: string, count: number) => range(count).map((index) => `${prefix}-${index}`);
  const stories = readJson<{ body: Translated }[]>("magazine/articles.json");
  const vocabularies = ARTICLE_LOCALES.map((locale) => {
    const words = unique(
      plainText(stories.map(({ body }) => translate(body, locale)).join(" ")).match(/\p{L}+/gu) ?? [],
    );
    // Compounds stand in for the rare words of years of writing.
    return [
      ...words,
      ...range(20_000).map((index) => `${words[index % words.length]}${words[(index * 7) % 997]}`.toLowerCase()),
    ];
  });
  const inLocales = (text: (vocabulary: string[], index: number) => string) =>
    Object.fromEntries(ARTICLE_LOCALES.map((locale, index) => [locale, text(vocabularies[index] ?? [], index)]));
  const story = (index: number, characters: number) => ({
    title: inLocales((vocabulary) => `${vocabulary[500 + index]} ${index}`),
    teaser: inLocales((vocabulary) => excerpt(plainText(prose(vocabulary, index + 1e6, 1)))),
    body: inLocales((vocabulary, locale) => prose(vocabulary, 1000 + 5 * index + locale, characters)),
    date: dayAfter(index),
    image: mediaLink(pictureId(index)),
  });

  await addItems(env, "media", range(size.pictures).map(pictureId), (index) => ({
    fileName: `Foto ${index}.jpg`,
    alt: { "de-DE": `Beet ${index}` },
    blob: pictureId(index),
    width: 1920,
    height: 1280,
  }));
  await addItems(env, "magazine", named("heft", size.articles / ARTICLES_AN_ISSUE), (index) => ({
    title: { "de-DE": `Heft ${index}` },
    date: dayAfter(index * ARTICLES_AN_ISSUE),
  }));
  await addItems(
    env,
    "article",
    named("artikel", size.articles),
    (index) => ({ ...story(index, ARTICLE_CHARACTERS), magazine: `heft-${Math.floor(index / ARTICLES_AN_ISSUE)}` }),
    50,
  );
  await addItems(env, "blog", named("beitrag", size.posts), (index) => story(index, 3000));
  await addItems(env, "information", named("frage", size.posts), (index) => ({ ...story(index, 500), kind: "faq" }));
  await addItems(env, "redirect", named("alt", size.redirects), (index) => ({
    from: `/blog/${2016 + (index % 10)}/ein-alter-beitrag-${index}`,
    to: "/kontakt",
  }));

  await addItems(env, "safetyNotice", ["rueckruf"], () => ({
    product: "betulan",
    name: { "de-DE": "Betulan" },
    markets: ["DE"],
    text: { "de-DE": "Ein erfundener Rückruf." },
  }));

  const remedies = readJson<Data<"product">[]>("products/remedies.json");
  await addItems(env, "product", named("mittel", size.products - SIZES.usual.products), (index) => {
    const copy = structuredClone(found(remedies[index % remedies.length]));
    for (const market of keysOf(copy.markets))
      for (const pack of copy.markets[market]?.packs ?? []) pack.articleNumber &&= freshArticleNumber(market);
    return { ...copy, name: { "de-DE": `${copy.name["de-DE"]} ${index}` } };
  });
}

/** Most revisions are of texts, and one product has a long history. */
async function addHistory(env: Env, size: Size): Promise<void> {
  const histories: [where: SQL, revisions: number][] = [
    [
      sql`type = 'text' and substr(id, -5) <> 'de-DE' and id in (select id from items where type = 'text' order by id limit 500)`,
      size.revisions / 280,
    ],
    [sql`type = 'product' and id = 'aurelin'`, size.revisions / 200],
  ];
  for (const [where, count] of histories) {
    const numbers = jsonList(range(Math.ceil(count)).map((index) => index + 2));
    await atomically(env, [
      sql`insert into revisions (type, id, number, data, author, created_at) select type, id, value, data, author, created_at from (select * from revisions where ${where}), ${numbers}`,
      sql`insert into audit (at, author, action, type, id, sequence) select created_at, 'editor@example.test', 'publish', type, id, number from revisions where ${where} and number > 1`,
      sql`update items set (head, published, sequence) = (select max(value), max(value), max(value) from ${numbers}) where ${where}`,
    ]);
  }
}

/** Only where the database has forms, which an older release's has not. */
async function addEntries(env: Env, size: Size): Promise<void> {
  if ((await rowsOf(env, sql`select 1 from sqlite_master where name = 'form_entries'`)).length === 0) return;
  const questions = [{ id: "why", kind: "line", label: { "de-DE": "Warum?" } }];
  await addItems(env, "form", ["gewinnspiel"], () => ({ title: { "de-DE": "Gewinnspiel" }, kind: "draw", questions }));
  const answers = JSON.stringify([
    { id: "why", kind: "line", question: "Warum?", answer: "Weil ich Gärten mag. ".repeat(20) },
  ]);
  await atomically(env, [
    sql`with recursive numbers (n) as (select 0 union all select n + 1 from numbers limit ${5 * size.messages})
      insert into form_entries (id, form, revision, state, locale, name, email, answers, files, folded, created_at, kept_until)
      select 'entry-' || n, 'gewinnspiel', 1, 'accepted', 'de-DE', 'Name' || n, 'entrant-' || n || '@people.test', ${answers}, '[]', 'name' || n, ${Date.now()} - n, ${Date.now() + 180 * DAY} from numbers`,
  ]);
}

async function addPeople(env: Env, size: Size): Promise<void> {
  const now = Date.now();
  const person = (index: number) => ({
    email: `person-${index}@people.test`,
    locale: "de-DE",
    time: now - index * MINUTE,
  });
  await insert(
    env,
    "professionals",
    range(size.professionals).map((index) => {
      const { email, locale, time } = person(index);
      const place = `${PLACES[index % PLACES.length]}${index % 3 ? `-Ort${index % 5000}` : ""}`;
      const details = {
        ...found(DEMO_PROFESSIONALS[0]).details,
        lastName: `Name${index}`,
        postalCode: String(10_000 + ((index * 7919) % 89_999)),
        place,
      };
      const state = index % 50 === 1 ? "pending" : "approved";
      return {
        id: `person-${index}`,
        email,
        locale,
        state,
        details,
        folded: wordsOfProfessional(email, details),
        listed: index % 4 === 0,
        created_at: time,
        changed_at: time,
      };
    }),
  );
  await insert(
    env,
    "subscribers",
    range(size.subscribers).map((index) => {
      const { email, locale, time } = person(index);
      const name = { kind: "user", salutation: "0", first_name: "Anna", last_name: `Name${index}`, country: "DE" };
      const wording = translatorFor("de-DE")("newsletter.consent");
      return {
        email,
        locale,
        ...name,
        wording,
        requested_at: time,
        confirmed_at: time,
        unsubscribe_key: digest(email).slice(0, 48),
      };
    }),
  );
  const { stamp: screened } = signalWordsIn(new Snapshot([]));
  await insert(
    env,
    "enquiries",
    range(size.messages).map((index) => {
      const { email, locale, time } = person(index);
      const message = `Guten Tag, ich habe eine Frage zu meiner Bestellung ${index}. `.repeat(8);
      const state = index % 20 === 0 ? "open" : "done";
      return {
        id: `message-${index}`,
        kind: "contact",
        state,
        locale,
        email,
        name: `Name${index}`,
        fields: { message },
        folded: fold(message),
        screened,
        report_by: index % 100 === 0 ? time + 90 * DAY : null,
        reported_at: index % 100 === 0 && index > 1000 ? time + DAY : null,
        created_at: time,
        changed_at: time,
      };
    }),
  );
}

export async function grow(env: Env, size: Size): Promise<void> {
  await addContent(env, size);
  await addHistory(env, size);
  await addPeople(env, size);
  await addEntries(env, size);
  // As every write of release 0.1 does.
  await atomically(env, [resetVersion()]);
}
