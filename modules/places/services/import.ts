import { sql } from "drizzle-orm";
import {
  fold,
  marketOf,
  type Message,
  msg,
  optionalLine,
  repairedPostalCode,
  requiredLine,
  requirePermission,
  unique,
} from "offizin";
import {
  type AppContext,
  atomically,
  auditEntry,
  digest,
  type Imported,
  type ImportOptions,
  jsonColumns,
  jsonList,
  jsonTables,
  type Layout,
  mayApply,
  professionalLabels,
  professionalLayout,
  readSheet,
  rememberMappings,
  type RowResult,
  rowsOf,
  type Upload,
} from "offizin/server";
import * as z from "zod/mini";
import { codeOf } from "../domain/geography.ts";
import { COLUMNS, type Listed } from "./stockists.ts";

export const IMPORTED_COLUMNS = [...COLUMNS, "houseNumber"];

const HEADERS = {
  name: ["firma", "apotheke", "händler", "geschäft", "company", "pharmacy", "store", "farmacia", "negozio", "nome"],
  website: ["web", "url", "homepage", "webseite", "internet", "sito"],
};

function layoutFor(context: AppContext): Layout {
  const { spell, offered } = professionalLayout(context, IMPORTED_COLUMNS);
  return {
    name: "stockists",
    required: ["name", "postalCode"],

    spell,
    offered: [...Object.entries(HEADERS), ...offered.filter(([column]) => IMPORTED_COLUMNS.includes(column))],
  };
}

const row = z.object({
  name: requiredLine(),
  street: optionalLine(),
  houseNumber: optionalLine(20),
  postalCode: requiredLine(20),
  place: optionalLine(),
  phone: optionalLine(60),
  website: optionalLine(300),
});

/** Mends what spreadsheets do to postal codes, and adds the "https://" that people leave out. */
function tidied({ houseNumber, street, postalCode, website, ...rest }: z.output<typeof row>, country: string): Listed {
  return {
    ...rest,
    country,
    street: `${street} ${houseNumber}`.trim(),
    postalCode: repairedPostalCode(postalCode, country),
    website: !website || /^[a-z]+:/i.test(website) ? website : `https://${website}`,
  };
}

function withKeys(stockist: Listed) {
  const { name, street, postalCode, place, country } = stockist;
  const code = codeOf(country, postalCode);
  return {
    ...stockist,
    code,
    id: digest(country, code, fold(name), fold(street)).slice(0, 20),
    foldedPlace: fold(place),
    folded: fold(`${name} ${postalCode} ${place}`),
  };
}

const ID_AND_CONTENT = sql`id, json_array(name, street, postal_code, place, country, phone, website) as content`;

/** All rows or none. With `replaces`, the stockists of the file's countries that it lacks are removed. */
export async function importStockists(
  context: AppContext,
  upload: Upload,
  { apply, locale, replaces }: ImportOptions & { replaces: boolean },
): Promise<Imported> {
  const { env, viewer } = context;
  requirePermission(viewer, "content:write");
  const layout = layoutFor(context);
  const sheet = await readSheet(context, layout, upload);
  const labels = professionalLabels(context).country;
  const read = sheet.rows.map(({ line, cells }) => {
    const { data, error } = row.safeParse(cells);
    const problems = (error?.issues ?? []).map(({ path, message }) => ({
      column: String(path[0]),
      message: message as Message,
    }));
    const country = cells.country?.trim() ? labels.read(cells.country) : { value: marketOf(locale) };
    const code = "value" in country && country.value !== "INT" ? country.value : undefined;
    if (!code)
      problems.push({ column: "country", message: "problem" in country ? country.problem : "problems.required" });
    const stockist = data && code ? withKeys(tidied(data, code)) : undefined;
    if (stockist?.website && !/^https?:\/\/[^\s/]+\.\S+$/i.test(stockist.website))
      problems.push({ column: "website", message: "errors.badLink" });
    return { line, title: cells.name ?? "", problems, stockist };
  });

  const countries = jsonList(unique(read.flatMap(({ stockist }) => stockist?.country ?? [])));
  const stored = await rowsOf<{ id: string; content: string }>(
    env,
    sql`select ${ID_AND_CONTENT} from stockists where country in ${countries}`,
  );
  const before = new Map(stored.map(({ id, content }) => [id, JSON.parse(content) as string[]]));
  const taken = new Map<string, ReturnType<typeof withKeys>>();
  const results = read.map(({ line, title, problems, stockist }): RowResult => {
    if (!stockist || problems.length > 0) return { line, title, problems, outcome: "refuse", changes: [] };
    if (taken.has(stockist.id))
      return { line, title, problems: [{ column: "", message: "errors.stockistTwice" }], outcome: "skip", changes: [] };
    taken.set(stockist.id, stockist);
    const old = before.get(stockist.id);
    // A column that the file lacks stays as it is.
    for (const [index, column] of COLUMNS.entries())
      if (old && !stockist[column] && !(column in (sheet.rows[0]?.cells ?? {}))) stockist[column] = old[index] ?? "";
    const changes = COLUMNS.flatMap((column, index) =>
      old && old[index] !== stockist[column] ? { column, before: old[index] ?? "", after: stockist[column] } : [],
    );
    return { line, title, problems, changes, outcome: !old ? "add" : changes.length > 0 ? "change" : "same" };
  });
  const gone = replaces ? [...before.keys()].filter((id) => !taken.has(id)) : [];

  const isApplied = apply && mayApply(sheet, results);
  if (isApplied) {
    const columns = jsonColumns("id", ...COLUMNS, "code", "foldedPlace", "folded");
    await atomically(env, [
      sql`delete from stockists where id in ${jsonList(gone)}`,
      ...jsonTables([...taken.values()].map(withKeys)).map(
        (table) =>
          sql`insert or replace into stockists (id, name, street, postal_code, place, country, phone, website, code, folded_place, folded) select ${columns} from ${table}`,
      ),
      auditEntry(context, "import", "stockists", String(taken.size)),
    ]);
    await rememberMappings(context, layout, sheet);
  }
  const remarks = [
    ...sheet.remarks,
    ...(gone.length > 0 ? [msg("office.stockists.removed", { count: gone.length })] : []),
  ];
  return { mappings: sheet.mappings, missing: sheet.missing, remarks, results, isApplied };
}
