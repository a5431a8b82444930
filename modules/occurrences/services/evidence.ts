import { type SQL, sql } from "drizzle-orm";
import { fieldLabels, found, type ItemKey, MARKETS, Phrase, requirePermission, valueAt, wallClock } from "offizin";
import {
  type AppContext,
  blockDescriber,
  type ExportChoice,
  jsonList,
  lostPeriods,
  rowsOf,
  timeZoneOf,
  titleFor,
  translatorFor,
  writeSheet,
} from "offizin/server";
import { contentType, keyOf, parseRevision, passagesIn } from "offizin/view";
import { excerptsOf } from "../domain/excerpts.ts";
import { documentsHolding } from "./documents.ts";
import { textsOfDocuments } from "./screen.ts";
import { PDF_TEXT, type Search, phraseOf, searchedTypes } from "./search.ts";

// Where a phrase has stood on the site, from the revisions that were ever published. No index has the earlier ones.

/** Publications that one query goes through, and the most of them that it hands over. */
const [SCANNED, FETCHED] = [4000, 60];

interface Row extends ItemKey {
  position: number;
  revision: number;
  at: number;
  author: string;
  data: string;
  next: string | null;
}

/** A condition on the row `revisions` that every one with the phrase meets. Markup or a sign that nobody sees may part any word. */
function mayHold(phrase: Phrase): SQL {
  const parting = ["\u00AD", "\u200B", "\u200C", "\u200D", "\u2060", "\uFEFF", "ﬀ", "ﬁ", "ﬂ", "ﬃ", "ﬄ"].map(
    (sign) => sql`instr(data, ${sign})`,
  );
  const bare = ["strong", "em", "u", "s", "sub", "sup"]
    .flatMap((tag) => [`<${tag}>`, `</${tag}>`])
    .reduce((text, tag) => sql`replace(${text}, ${tag}, '')`, sql`data`);
  const letters = `%${phrase.plainLetters}%`;
  return sql`(data like ${letters} or publications.id like ${letters} or ${sql.join(parting, sql` or `)} or data glob '*[a-zA-Z]<a *' or data glob '*</a>[a-zA-Z]*'
    or (instr(data, '<') and ${bare} like ${letters})
    or (publications.type = 'media' and data ->> 'blob' in (select blob from document_texts where number in ${documentsHolding(phrase)})))`;
}

async function* candidates({ env, viewer }: AppContext, phrase: Phrase): AsyncGenerator<Row[]> {
  const [newest] = await rowsOf<{ number: number }>(env, sql`select max(rowid) as number from publications`);
  const last = newest?.number ?? 0;
  for (let after = 0; after < last;) {
    const rows = await rowsOf<Row>(
      env,
      sql`select publications.rowid as position, publications.type, publications.id, revision, at, publications.author, data,
        (select json_array(at, author) from publications as later where (later.type, later.id) = (publications.type, publications.id) and later.sequence > publications.sequence order by later.sequence limit 1) as next
        from publications cross join revisions on (revisions.type, revisions.id, number) = (publications.type, publications.id, revision)
        where publications.rowid between ${after + 1} and ${after + SCANNED} and +publications.type in ${jsonList(searchedTypes(viewer))} and ${mayHold(phrase)}
        order by publications.rowid limit ${FETCHED}`,
    );
    after = rows.length === FETCHED ? found(rows.at(-1)).position : after + SCANNED;
    yield rows;
  }
}

/** A line for each published revision and field that has had the phrase, with the times between which it was public. */
export async function exportEvidence(
  context: AppContext,
  { q, market }: Search,
  choice: ExportChoice,
): Promise<ReadableStream> {
  const { env, viewer, locale } = context;
  requirePermission(viewer, "content:read");
  const [phrase, t] = [phraseOf(q), translatorFor(locale)];
  await context.content.version();
  const [timeZone, lost] = await Promise.all([timeZoneOf(env), lostPeriods(env)]);
  const time = (at: number) => `${wallClock(at, timeZone).replace("T", " ")} ${timeZone}`;
  const stamp = [time(Date.now()), q];

  async function linesOf(rows: Row[]): Promise<string[][]> {
    const items = rows.map((row) => ({ ...row, data: parseRevision(row, row.data) }));
    const blobOf = ({ type, data }: (typeof items)[number]) =>
      type === "media" ? [valueAt(data, ["blob"]) as string] : [];
    const [texts, describe] = await Promise.all([
      textsOfDocuments(env, items.flatMap(blobOf)),
      blockDescriber(context, items),
    ]);
    return items.flatMap((item) => {
      const { type, id, revision, at, author, next, data } = item;
      const [until, by = ""] = JSON.parse(next ?? "[]") as [number?, string?];
      const title = contentType(type).block
        ? describe(item).title
        : `${t(contentType(type).label)}: ${titleFor(context, item)}`;
      const labels = fieldLabels(contentType(type).widget, data, t);
      const inFile = blobOf(item).map((blob) => ({ path: PDF_TEXT, markets: MARKETS, text: texts.get(blob) ?? "" }));
      return [...passagesIn(item), ...inFile].flatMap(({ path, markets, text }) =>
        (market && !markets.includes(market) ? [] : excerptsOf(text, phrase)).map(({ before, found: words, after }) => [
          ...stamp,
          title,
          keyOf({ type, id }),
          String(revision),
          labels.get(path) ?? path,
          before + words + after,
          time(at),
          author,
          until ? time(until) : t("office.evidence.stillPublic"),
          by,
        ]),
      );
    });
  }

  async function* batches(): AsyncGenerator<string[][]> {
    let count = 0;
    for await (const rows of candidates(context, phrase)) {
      const lines = rows.length > 0 ? await linesOf(rows) : [];
      count += lines.length;
      yield lines;
    }
    // The last line shows that the file is whole.
    const gaps = lost.map(({ from, to }) => `${t("office.records.historyLost")} ${time(from)} – ${time(to)}`);
    yield [...gaps, t("office.evidence.end", { count, market: market ?? t("office.list.all") })].map((note) => [
      ...stamp,
      note,
      ...Array<string>(8).fill(""),
    ]);
  }

  const columns = (
    [
      "office.evidence.asOf",
      "office.evidence.phrase",
      "office.evidence.item",
      "office.evidence.id",
      "office.evidence.revision",
      "office.evidence.field",
      "office.evidence.words",
      "office.evidence.from",
      "office.evidence.publishedBy",
      "office.evidence.until",
      "office.evidence.endedBy",
    ] as const
  ).map((name) => t(name));
  return writeSheet(choice, { columns, batches: batches(), cellsOf: (cells) => cells });
}
