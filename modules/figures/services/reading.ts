import { type SQL, and, sql } from "drizzle-orm";
import {
  DAY,
  dayIn,
  dayOf,
  DEFAULT_LOCALE,
  isOneOf,
  keysOf,
  localesOf,
  type Market,
  MARKETS,
  mergeTables,
  type MessageId,
  own,
  PAGE_SIZE,
  requirePermission,
} from "offizin";
import {
  type AppContext,
  ContentQueries,
  database,
  type ExportChoice,
  inPages,
  readSite,
  rowsOf,
  type Statement,
  translatorFor,
  writeSheet,
} from "offizin/server";
import { ownTitle } from "offizin/view";
import { find } from "#modules/search/server.ts";
import signUps from "#site/slots/sign-ups.ts";
import { FIGURES, type Figure, HIDDEN_TERM, isTerm } from "../domain/figures.ts";
import { figures } from "./schema.ts";

/** What people can sign up for. */
const SIGN_UPS = mergeTables<MessageId>(signUps);

export const PERIODS = [7, 30, 90, 365];
const KEPT_DAYS = 730;
const RARE_TERM_DAYS = 30;
const ROWS_A_BATCH = 5000;

const IS_RARE_TERM = sql`+subject glob ${`${HIDDEN_TERM}*`}`;

export function forgettingFigures(now: number): Statement[] {
  const ago = (days: number) => dayOf(now - days * DAY);
  return [
    sql`delete from figures where kind in ${keysOf(FIGURES)} and day < ${ago(KEPT_DAYS)}`,
    sql`delete from figures where day between ${ago(RARE_TERM_DAYS + 7)} and ${ago(RARE_TERM_DAYS)} and ${IS_RARE_TERM}`,
  ];
}

async function selectionOf(context: AppContext, query: URLSearchParams) {
  requirePermission(context.viewer, "content:read");
  const period = PERIODS.find((one) => String(one) === query.get("period")) ?? 30;
  const market = MARKETS.find((one) => one === query.get("market"));
  const today = Date.parse(dayIn(Date.now(), (await readSite(context)).settings.timeZone));
  const days = Array.from({ length: period }, (_, index) => dayOf(today - (period - 1 - index) * DAY));
  const within: SQL = sql`day >= ${days[0]} ${market ? sql`and +market = ${market}` : sql``}`;
  return { period, market, days, within };
}

/** A pack by its product's name, a file by its own, and a sign-up in words. */
async function namer(
  { env, locale }: AppContext,
  kind: Figure,
  subjects: string[],
): Promise<(subject: string) => string> {
  if (kind === "signUp") return (subject) => translatorFor(locale)(own(SIGN_UPS, subject) ?? { text: subject });
  if (kind === "view" || kind === "byPharmacy" || isTerm(kind)) return (subject) => subject;
  const type = kind === "download" ? "media" : "product";
  const queries = new ContentQueries(env, "published");
  const items = await queries.summaries(
    queries.withKeys(subjects.map((subject) => ({ type, id: subject.split("/")[0] ?? "" }))),
  );
  const titles = new Map(items.map((item) => [item.id, ownTitle(item, item.data, locale)]));
  return (subject) =>
    subject.replace(/^([^/]*)\/?(.*)/, (_, id: string, size: string) =>
      [titles.get(id) ?? id, size.replace(/pieces$/, translatorFor(locale)("buying.pieces"))]
        .filter(Boolean)
        .join(", "),
    );
}

export async function overview(context: AppContext, query: URLSearchParams) {
  const { period, market, days, within } = await selectionOf(context, query);
  const asked = query.get("kind");
  const kind = isOneOf(keysOf(FIGURES), asked) ? asked : "view";
  const [totals, top] = await Promise.all([
    rowsOf<{ kind: Figure; day: string; count: number }>(
      context.env,
      sql`select kind, day, sum(count) as count from figures indexed by figures_subject where subject = '' and kind in ${keysOf(FIGURES)} and ${within} group by 1, 2`,
    ),
    rowsOf<{ subject: string; count: number; market: Market }>(
      context.env,
      // Beside a max(), SQLite takes a bare column from the row that has it.
      sql`select subject, sum(count) as count, market, max(figures.count) from figures where kind = ${kind} and ${within} and +subject <> '' and not (${IS_RARE_TERM})
        group by +subject order by 2 desc, 1 limit ${PAGE_SIZE}`,
    ),
  ]);
  const nameOf = await namer(
    context,
    kind,
    top.map(({ subject }) => subject),
  );
  // A term that had no hit may have one by now.
  const solved = await Promise.all(
    top.map(
      async ({ subject, market: mostlyIn }) =>
        kind === "noHit" &&
        (await find({ ...context, locale: localesOf([mostlyIn])[0] ?? DEFAULT_LOCALE }, subject, 1)).count > 0,
    ),
  );
  const sumOf = (figure: Figure, day?: string) =>
    totals.reduce((sum, row) => sum + (row.kind === figure && row.day === (day ?? row.day) ? row.count : 0), 0);
  return {
    period,
    market,
    kind,
    totals: keysOf(FIGURES).map((figure) => ({ figure, count: sumOf(figure) })),
    days: days.map((day) => ({ day, count: sumOf(kind, day) })),
    top: top.map(({ subject, count, market: mostlyIn }, index) => ({
      name: nameOf(subject),
      count,
      mostlyIn,
      isSolved: solved[index],
    })),
  };
}

export async function exportFigures(
  context: AppContext,
  query: URLSearchParams,
  choice: ExportChoice,
): Promise<ReadableStream> {
  const { within } = await selectionOf(context, query);
  type Row = typeof figures.$inferSelect;
  return writeSheet<Row>(choice, {
    columns: ["day", "market", "figure", "subject", "count"],
    keys: 5,
    batches: inPages<Row>(ROWS_A_BATCH, (last, size) =>
      database(context.env)
        .select()
        .from(figures)
        .where(
          and(
            last && sql`(kind, day, market, subject) > (${last.kind}, ${last.day}, ${last.market}, ${last.subject})`,
            within,
            sql`not (${IS_RARE_TERM})`,
          ),
        )
        .orderBy(figures.kind, figures.day, figures.market, figures.subject)
        .limit(size),
    ),
    cellsOf: ({ day, market, kind, subject, count }) => [day, market, kind, subject, String(count)],
  });
}
