import { DEFAULT_LOCALE, LOCALES, type Locale } from "#domain/locales.ts";
import type { ExportChoice } from "#worker/services/spreadsheets/export.ts";
import type { Imported, Upload } from "#worker/services/spreadsheets/sheet.ts";
import { WORKBOOK_TYPE } from "#worker/services/spreadsheets/workbook-writer.ts";
import { MAPPING_FIELD, SIDE_FIELD } from "../features/spreadsheets/field-names.ts";
import { type Submission, attachment } from "./handlers.server.ts";

/** Answers with a spreadsheet, in the format and with the columns that the query asks for. */
export async function sheetDownload(
  name: string,
  query: URLSearchParams,
  makeSheet: (choice: ExportChoice) => Promise<ReadableStream>,
): Promise<Response> {
  const format = query.get("format") === "xlsx" ? "xlsx" : "csv";
  const columns = query
    .getAll("columns")
    .flatMap((names) => names.split(","))
    .filter(Boolean);
  const body = await makeSheet({
    format,
    columns,
    locales: LOCALES.filter((locale) => query.getAll("locales").includes(locale)),
  });
  return attachment(`${name}.${format}`, format === "xlsx" ? WORKBOOK_TYPE : "text/csv", body);
}

export interface ImportOptions {
  apply: boolean;
  /** As chosen, for a file that does not say. */
  locale: Locale;
}

const ROWS_SHOWN = 500;

/** Checks or applies the file that an `ImportScreen` has sent, and gives what that screen shows. */
export async function runImport(
  { values, text }: Submission,
  run: (upload: Upload, options: ImportOptions) => Promise<Imported>,
) {
  const fieldsAfter = (prefix: string) =>
    Object.fromEntries(
      Object.keys(values)
        .filter((name) => name.startsWith(prefix))
        .map((name) => [name.slice(prefix.length), text(name)]),
    );
  const upload = { file: values.file, chosen: fieldsAfter(MAPPING_FIELD), sides: fieldsAfter(SIDE_FIELD) };
  const locale = LOCALES.find((one) => one === text("locale")) ?? DEFAULT_LOCALE;
  const { results, ...imported } = await run(upload, { apply: text("step") === "apply", locale });
  const {
    refuse = [],
    add = [],
    change = [],
    same = [],
    skip = [],
  } = Object.groupBy(results, ({ outcome }) => outcome);
  return {
    ...imported,
    counts: { add: add.length, change: change.length, same: same.length, refuse: refuse.length, skip: skip.length },
    rows: [...refuse, ...skip, ...change, ...add].slice(0, ROWS_SHOWN),
    differing: [...refuse, ...change, ...same].filter(({ differences }) => differences?.length).slice(0, ROWS_SHOWN),
    hasDrafts: results.some(({ goesTo }) => goesTo === "draft"),
  };
}
