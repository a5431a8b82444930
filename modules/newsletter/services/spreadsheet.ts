import { sql } from "drizzle-orm";
import {
  DAY,
  email,
  fieldProblems,
  labelKey,
  Labels,
  LANGUAGES,
  type Locale,
  LOCALES,
  mainLocaleOf,
  msg,
  optionalLine,
  type Parsed,
  type Problems,
  readDay,
  requiredLine,
  requirePermission,
} from "offizin";
import {
  type AppContext,
  atomically,
  auditEntry,
  digest,
  type Imported,
  jsonColumns,
  jsonList,
  jsonTables,
  type Layout,
  mayApply,
  type ProfessionalLabels,
  professionalLabels,
  professionalLayout,
  randomToken,
  readSheet,
  rememberMappings,
  type RowResult,
  rowsOf,
  type SheetRow,
  type Upload,
} from "offizin/server";
import * as z from "zod/mini";
import { searchText } from "./store.ts";

const LEAVING_HEADERS = [
  "email blacklisted",
  "blacklisted",
  "blocklisted",
  "unsub time",
  "abgemeldet",
  "abgemeldet am",
];

/** What mailing tools call the columns that professionals' lists do not have. */
const HEADERS = {
  confirmedAt: [
    "confirm time",
    "consent date",
    "consent at",
    "double opt-in",
    "opt-in date",
    "einwilligung am",
    "einwilligung",
    "bestätigt am",
    "datum",
    "date",
  ],
  source: ["consent source", "quelle", "herkunft", "fonte"],
  wording: ["consent text", "einwilligungstext"],
  locale: ["language", "sprache", "lingua"],
  unsubscribed: [...LEAVING_HEADERS, "status"],
};
const SHARED = ["email", "salutation", "firstName", "lastName", "country"];

export const IMPORTED_COLUMNS = [...SHARED, ...Object.keys(HEADERS)];

function layoutFor(context: AppContext): Layout {
  const { spell, offered } = professionalLayout(context, IMPORTED_COLUMNS);
  return {
    name: "subscribers",
    required: ["email", "confirmedAt"],
    spell,
    offered: [...offered.filter(([column]) => SHARED.includes(column)), ...Object.entries(HEADERS)],
  };
}

const importedRow = z.object({
  email: email(),
  firstName: optionalLine(),
  lastName: optionalLine(),
  wording: z.prefault(z.string().check(z.maxLength(2000, "problems.tooLong")), ""),
  source: requiredLine(),
});

const IS_STILL_IN =
  /^(|-|0|0000-00-00( 00:00:00)?|no|nein|false|falsch|subscribed|active|aktiv|angemeldet|bestätigt|confirmed|iscritto)$/i;

/** A file can say in several columns that someone has left, and only one of them stands for ours. */
const SAYS_LEFT = new Map<string, (cell: string) => boolean>([
  ...LEAVING_HEADERS.map((header) => [labelKey(header), (cell: string) => !IS_STILL_IN.test(cell)] as const),
  [
    labelKey("status"),
    (cell) => /^(unsubscribed|cleaned|bounced|inactive|inaktiv|abgemeldet|disiscritto)$/i.test(cell),
  ],
]);

/** The cell that says that a row's person has left. */
function leavingCell({ cells: { unsubscribed = "" }, others }: SheetRow): string | undefined {
  if (!IS_STILL_IN.test(unsubscribed)) return unsubscribed;
  return Object.entries(others)
    .find(([header, cell]) => SAYS_LEFT.get(labelKey(header))?.(cell))
    ?.join(": ");
}

/** Shopify says this of a customer who never signed up too, so it bars nobody from another list. */
const declines = ({ others }: SheetRow) => /^no$/i.test(others["accepts email marketing"] ?? "");

const LOCALE_LABELS = new Labels(
  LOCALES.map((locale) => [
    locale,
    [locale.replace("-", "_"), ...LANGUAGES.filter((one) => mainLocaleOf(one) === locale)],
  ]),
);

interface Given {
  /** For the rows that do not say. */
  source: string;
  locale: Locale;
}

function readRow({ cells }: SheetRow, labels: ProfessionalLabels, given: Given) {
  const parsed = importedRow.safeParse({ ...cells, source: cells.source || given.source });
  const problems: Problems = parsed.error ? fieldProblems(parsed.error.issues) : {};
  function read(column: string, parse: (cell: string) => Parsed<string>): string | undefined {
    const cell = cells[column] ? parse(cells[column]) : undefined;
    if (cell && "problem" in cell) problems[column] = cell.problem;
    return cell && "value" in cell ? cell.value : undefined;
  }
  const day = read("confirmedAt", readDay);
  const at = Date.parse(/^\d{4}-\S+T\S+Z$/.test(cells.confirmedAt ?? "") ? (cells.confirmedAt ?? "") : `${day}T12:00Z`);
  if (!cells.confirmedAt) problems.confirmedAt = "problems.required";
  if (at > Date.now() + DAY) problems.confirmedAt = "errors.consentInFuture";
  const values = {
    at,
    salutation: read("salutation", (cell) => labels.salutation.read(cell)) ?? "0",
    country: read("country", (cell) => labels.country.read(cell)) ?? "",
    locale: read("locale", (cell) => LOCALE_LABELS.read(cell)) ?? given.locale,
  };
  return { problems, subscriber: parsed.data && { ...parsed.data, ...values } };
}

/** Adds people who have agreed elsewhere, all or none, and mails nobody. Those who are on the list or have left it stay as they are. */
export async function importSubscribers(
  context: AppContext,
  upload: Upload,
  { apply, ...given }: Given & { apply: boolean },
): Promise<Imported> {
  const { env, viewer } = context;
  requirePermission(viewer, "people:manage");
  const layout = layoutFor(context);
  const sheet = await readSheet(context, layout, upload);
  const labels = professionalLabels(context);
  const rows = sheet.rows.map((row) => {
    const address = email().safeParse(row.cells.email).data ?? "";
    return {
      ...row,
      ...readRow(row, labels, given),
      address,
      hash: digest(address),
      leaving: leavingCell(row),
      hasDeclined: declines(row),
    };
  });
  const keysIn = async (table: string, column: string, values: string[]) => {
    const found = await rowsOf<{ key: string }>(
      env,
      sql`select ${sql.raw(column)} as key from ${sql.raw(table)} where key in ${jsonList(values)}`,
    );
    return new Set(found.map(({ key }) => key));
  };
  const [listed, former] = await Promise.all([
    keysIn(
      "subscribers",
      "email",
      rows.map(({ address }) => address),
    ),
    keysIn(
      "former_subscribers",
      "hash",
      rows.map(({ hash }) => hash),
    ),
  ]);
  const leftElsewhere = rows.filter(({ leaving, address }) => leaving && address);
  const gone = former.union(new Set(leftElsewhere.map(({ hash }) => hash)));

  const added = new Map<string, object>();
  const results = rows.map(({ line, cells, problems, subscriber, address, hash, leaving, hasDeclined }): RowResult => {
    const result = (outcome: RowResult["outcome"], why: Problems = {}) => ({
      line,
      title: address || (cells.email ?? ""),
      outcome,
      changes: [],
      problems: Object.entries(why).map(([column, message]) => ({ column, message })),
    });
    if (leaving) return result("skip", { unsubscribed: msg("errors.leftInFile", { cell: leaving }) });
    if (hasDeclined) return result("skip", { "": msg("errors.leftInFile", { cell: "Accepts Email Marketing: no" }) });
    if (listed.has(address)) return result("same");
    if (gone.has(hash)) return result("skip", { "": "errors.hasUnsubscribed" });
    if (!subscriber || Object.keys(problems).length > 0) return result("refuse", problems);
    if (added.has(address)) return result("same");
    added.set(address, { ...subscriber, hash, key: randomToken(), folded: searchText(subscriber) });
    return result("add");
  });

  const isApplied = apply && mayApply(sheet, results);
  if (isApplied) {
    const columns = jsonColumns(
      "email",
      "salutation",
      "firstName",
      "lastName",
      "country",
      "locale",
      "wording",
      "source",
      "at",
      "at",
      "key",
      "folded",
    );
    await atomically(env, [
      sql`insert or ignore into former_subscribers (hash, at) select value, ${Date.now()} from ${jsonList(leftElsewhere.map(({ hash }) => hash))}`,
      ...jsonTables([...added.values()]).map(
        (table) => sql`insert or ignore into subscribers
          (kind, email, salutation, first_name, last_name, country, locale, wording, source, requested_at, confirmed_at, unsubscribe_key, folded)
          select 'user', ${columns} from ${table} where value ->> 'hash' not in (select hash from former_subscribers)`,
      ),
      auditEntry(context, "import", "subscribers", String(added.size)),
    ]);
    await rememberMappings(context, layout, sheet);
  }
  return { mappings: sheet.mappings, missing: sheet.missing, remarks: sheet.remarks, results, isApplied };
}
