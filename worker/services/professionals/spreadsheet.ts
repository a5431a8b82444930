import { gt, inArray, sql } from "drizzle-orm";
import * as z from "zod/mini";
import { isOneOf, keysOf } from "#domain/collections.ts";
import { countryCode } from "#domain/countries.ts";
import { SALUTATIONS, email, oneOf, optionalLine, requiredLine } from "#domain/forms/fields.ts";
import type { Message } from "#domain/messages.ts";
import { DETAIL_NAMES, fullName, PROFESSIONAL_STATES, PROFESSIONS } from "#domain/people.ts";
import { requirePermission } from "#domain/permissions.ts";
import { readDay } from "#domain/spreadsheets/cells.ts";
import { dayOf } from "#domain/time.ts";
import { fieldProblems } from "#domain/validation.ts";
import { atomically, database, inPages, jsonList, jsonTables } from "#worker/platform/database.ts";
import { professionals } from "#worker/platform/schema/accounts.ts";
import { randomId } from "#worker/platform/secrets.ts";
import type { AppContext } from "../context.ts";
import { type CsvRow, PEOPLE_A_BATCH, readCsv, type RowResult, writeCsv } from "../csv.ts";
import { auditEntry } from "../office/audit.ts";
import { detailsOf, type Professional, searchText } from "./store.ts";

const COLUMNS = ["email", ...DETAIL_NAMES, "state", "registered"];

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

const SALUTATION_WORDS: [RegExp, string][] = [
  [/^(frau|mr?s)\.?$/i, "1"],
  [/^(herr|mr)\.?$/i, "2"],
];

export async function exportAll(context: AppContext): Promise<ReadableStream> {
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
  return writeCsv(COLUMNS, batches, (row) => [
    row.email,
    ...DETAIL_NAMES.map((name) => row.details[name]),
    row.state,
    dayOf(row.createdAt),
  ]);
}

function readRow({ cells }: CsvRow) {
  const parsed = importedRow.safeParse({
    ...cells,
    profession: cells.profession?.toLowerCase(),
    state: cells.state?.toLowerCase(),
  });
  const problems: Record<string, Message> = parsed.success ? {} : fieldProblems(parsed.error.issues);
  const registered = cells.registered ? readDay(cells.registered) : undefined;
  if (registered && "problem" in registered) problems.registered = registered.problem;
  const country = countryCode(cells.country || "DE");
  if (!country) problems.country = "errors.badCountryCode";
  if (!parsed.success || !country) return { problems };

  const { salutation: typed, postalCode, state } = parsed.data;
  const salutation = isOneOf(SALUTATIONS, typed)
    ? typed
    : (SALUTATION_WORDS.find(([word]) => word.test(typed))?.[1] ?? "0");
  // A spreadsheet drops the leading zero of Dresden's 01067.
  const padded =
    (country === "DE" || country === "IT") && /^\d{2,4}$/.test(postalCode) ? postalCode.padStart(5, "0") : postalCode;
  const details = detailsOf({ ...parsed.data, salutation, country, postalCode: padded });
  const createdAt = registered && "value" in registered ? Date.parse(registered.value) : Date.now();
  return { problems, row: { email: parsed.data.email, state: state || "approved", details, createdAt } };
}

/** Adds an older site's professionals without passwords, all or none. Those who are here already stay as they are. */
export async function importAll(
  context: AppContext,
  file: unknown,
  { apply }: { apply: boolean },
): Promise<RowResult[]> {
  requirePermission(context.viewer, "professionals:manage");
  const rows = await readCsv(file, ["email", "lastName"], (header) =>
    COLUMNS.find((column) => column.toLowerCase() === header),
  );
  const read = rows.map((csvRow) => ({ csvRow, ...readRow(csvRow) }));
  const addresses = jsonList(read.flatMap(({ row }) => row?.email ?? []));
  const stored = await database(context.env)
    .select({ email: professionals.email })
    .from(professionals)
    .where(inArray(professionals.email, addresses));
  const known = new Set(stored.map((row) => row.email));

  const added: object[] = [];
  const results = read.map(({ csvRow, problems, row }): RowResult => {
    const problemList = Object.entries(problems).map(([column, message]) => ({ column, message }));
    const outcome = !row || problemList.length > 0 ? "refuse" : known.has(row.email) ? "same" : "add";
    if (row && outcome === "add") {
      known.add(row.email);
      added.push({ ...row, id: randomId(), folded: searchText(row.email, row.details) });
    }
    return {
      line: csvRow.line,
      title: row ? `${fullName(row.details)} <${row.email}>` : (csvRow.cells.email ?? ""),
      outcome,
      columns: [],
      problems: problemList,
    };
  });

  if (apply && results.every(({ outcome }) => outcome !== "refuse")) {
    const inserts = jsonTables(added).map(
      (table) => sql`insert into professionals (id, email, state, details, folded, created_at, locale, changed_at)
        select value ->> 'id', value ->> 'email', value ->> 'state', value ->> 'details', value ->> 'folded', value ->> 'createdAt', 'de-DE', ${Date.now()} from ${table}`,
    );
    await atomically(context.env, [...inserts, auditEntry(context, "import", "professionals", String(added.length))]);
  }
  return results;
}
