import { gt, inArray, sql } from "drizzle-orm";
import {
  dayOf,
  DEFAULT_LOCALE,
  DETAIL_NAMES,
  email,
  fieldProblems,
  fullName,
  isCutNumber,
  isRespelling,
  keysOf,
  localeOfCountry,
  mailbox,
  mapValues,
  marketOf,
  msg,
  oneOf,
  optionalLine,
  own,
  type Problems,
  PROFESSIONAL_COLUMNS,
  PROFESSIONAL_STATES,
  repairedPostalCode,
  PROFESSIONS,
  readDay,
  requiredLine,
  requirePermission,
  wordsOfProfessional,
} from "offizin";
import {
  type AppContext,
  atomically,
  auditEntry,
  type ChangedValue,
  database,
  type ExportChoice,
  type Imported,
  inPages,
  jsonList,
  jsonTables,
  mayApply,
  PEOPLE_A_BATCH,
  type ProfessionalLabels,
  professionalLabels,
  professionalLayout,
  professionals,
  randomId,
  readSheet,
  rememberMappings,
  type RowResult,
  type SheetRow,
  type Upload,
  writeSheet,
} from "offizin/server";
import * as z from "zod/mini";
import { detailsOf, type Professional } from "./store.ts";

/** An older site knows less than our form asks for, so only address and surname are needed. */
const importedRow = z.object({
  ...(Object.fromEntries(DETAIL_NAMES.map((name) => [name, optionalLine()])) as Record<
    (typeof DETAIL_NAMES)[number],
    ReturnType<typeof optionalLine>
  >),
  email: email(),
  lastName: requiredLine(),
  profession: oneOf(["", ...PROFESSIONS]),
  state: oneOf(["", ...keysOf(PROFESSIONAL_STATES)]),
});

export async function exportAll(context: AppContext, choice: ExportChoice): Promise<ReadableStream> {
  requirePermission(context.viewer, "professionals:manage");
  const db = database(context.env);
  await atomically(context.env, [
    auditEntry(context, "export", "professionals", String(await db.$count(professionals))),
  ]);

  const { email: address, details, state, createdAt } = professionals;
  const batches = inPages<Pick<Professional, "email" | "details" | "state" | "createdAt">>(
    PEOPLE_A_BATCH,
    (last, size) =>
      db
        .select({ email: address, details, state, createdAt })
        .from(professionals)
        .where(gt(address, last?.email ?? ""))
        .orderBy(address)
        .limit(size),
  );
  return writeSheet(choice, { columns: PROFESSIONAL_COLUMNS, batches, cellsOf: cellsOfProfessional });
}

type Row = Pick<Professional, "email" | "details" | "state" | "createdAt">;

const cellsOfProfessional = (row: Row) => [
  row.email,
  ...DETAIL_NAMES.map((name) => row.details[name]),
  row.state,
  dayOf(row.createdAt),
];

/** The row's values by column, where people's words are turned into ours. A value that a spreadsheet has only respelled stays as stored. */
function readCells({ cells }: SheetRow, labels: ProfessionalLabels, stored: Record<string, string>) {
  const problems: Problems = {};
  const values = mapValues(cells, (cell, column) => {
    if (cell === "" || isRespelling(cell, stored[column] ?? "")) return cell && (stored[column] ?? "");
    const cut = isCutNumber(cell) ? { problem: msg("errors.cutNumber", { cell }) } : undefined;
    const parsed =
      cut ?? (column === "registered" ? readDay(cell) : (own(labels, column)?.read(cell) ?? { value: cell }));
    if ("value" in parsed) return parsed.value;
    problems[column] = column === "country" ? msg("errors.unknownCountry", { cell }) : parsed.problem;
    return "";
  });
  return { values, problems };
}

function readRow(row: SheetRow, labels: ProfessionalLabels, stored: Record<string, string> | undefined) {
  const { values, problems } = readCells(row, labels, stored ?? {});
  const parsed = importedRow.safeParse(values);
  if (!parsed.success) return { problems: { ...fieldProblems(parsed.error.issues), ...problems } };

  // A spreadsheet drops the leading zero of Dresden's 01067, which then looks like Vienna's 1010.
  const { email: address, salutation, postalCode, country: named, state } = parsed.data;
  const isShort = /^\d{2,4}$/.test(repairedPostalCode(postalCode, named));
  const country = named || stored?.country || marketOf(DEFAULT_LOCALE);
  if (isShort && !named && !stored) problems.country ??= msg("errors.countryNeeded", { postalCode });
  const repaired = repairedPostalCode(postalCode, country);
  const details = detailsOf({ ...parsed.data, salutation: salutation || "0", country, postalCode: repaired });
  const createdAt = values.registered ? Date.parse(values.registered) : Date.now();
  const read: Row = { email: address, state: state || "approved", details, createdAt };
  return { problems, read, given: Object.keys(values).filter((column) => values[column]) };
}

const byColumn = (row: Row): Record<string, string> =>
  Object.fromEntries(cellsOfProfessional(row).map((cell, position) => [PROFESSIONAL_COLUMNS[position] ?? "", cell]));

function differences(before: Row, after: Row, columns: string[]): ChangedValue[] {
  const [was, is] = [byColumn(before), byColumn(after)];
  return columns
    .filter((column) => was[column] !== is[column])
    .map((column) => ({ column, before: was[column] ?? "", after: is[column] ?? "" }));
}

/** Adds an older site's professionals without passwords, all or none. Those who are here already stay as they are. */
export async function importAll(context: AppContext, upload: Upload, { apply }: { apply: boolean }): Promise<Imported> {
  requirePermission(context.viewer, "professionals:manage");
  const layout = professionalLayout(context, PROFESSIONAL_COLUMNS);
  const sheet = await readSheet(context, layout, upload);
  const labels = professionalLabels(context);
  const addressOf = ({ cells }: SheetRow) => mailbox((cells.email ?? "").slice(0, 254).normalize());
  const { email: address, details, state, createdAt } = professionals;
  const rows = await database(context.env)
    .select({ email: address, details, state, createdAt })
    .from(professionals)
    .where(inArray(address, jsonList(sheet.rows.map(addressOf))));
  const stored = new Map(rows.map((row) => [row.email, row]));
  const added = new Map<string, Row & { line: number }>();

  const results = sheet.rows.map((row): RowResult => {
    const [known, earlier] = [stored.get(addressOf(row)), added.get(addressOf(row))];
    const { problems, read, given = [] } = readRow(row, labels, known && byColumn(known));
    const title = read ? `${fullName(read.details)} <${read.email}>` : (row.cells.email ?? "");
    const result = (outcome: RowResult["outcome"], changes: ChangedValue[] = [], why = problems) => ({
      line: row.line,
      title,
      outcome,
      changes,
      problems: Object.entries(why).map(([column, message]) => ({ column, message })),
    });
    if (!read || Object.keys(problems).length > 0) return result("refuse");
    const other = known ?? earlier;
    if (!other) {
      added.set(read.email, { ...read, line: row.line });
      return result("add");
    }
    const changes = differences(other, read, known ? given : Object.keys(row.cells));
    if (changes.length === 0) return result("same");
    return earlier
      ? result("refuse", changes, { email: msg("errors.rowsDisagree", { earlier: earlier.line }) })
      : result("skip", changes, { "": "errors.accountStays" });
  });

  const isApplied = apply && mayApply(sheet, results);
  if (isApplied) {
    const made = [...added.values()].map((row) => ({
      ...row,
      id: randomId(),
      locale: localeOfCountry(row.details.country),
      folded: wordsOfProfessional(row.email, row.details),
    }));
    const inserts = jsonTables(made).map(
      (table) => sql`insert into professionals (id, email, state, details, folded, created_at, locale, changed_at)
        select value ->> 'id', value ->> 'email', value ->> 'state', value ->> 'details', value ->> 'folded', value ->> 'createdAt', value ->> 'locale', ${Date.now()} from ${table}`,
    );
    await atomically(context.env, [...inserts, auditEntry(context, "import", "professionals", String(made.length))]);
    await rememberMappings(context, layout, sheet);
  }
  return { mappings: sheet.mappings, missing: sheet.missing, remarks: sheet.remarks, results, isApplied };
}
