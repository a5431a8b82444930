import { sql } from "drizzle-orm";
import { unzipSync } from "fflate";
import { AppError, invalid, LIMITS, requirePermission, tooLarge, unique } from "offizin";
import {
  type AppContext,
  atomically,
  auditEntry,
  jsonColumns,
  jsonList,
  jsonTables,
  rowsOf,
  type Statement,
} from "offizin/server";
import { readGeoNames } from "../domain/geonames.ts";

/** The statements that replace the postal codes of the countries in a file. */
export function storing(text: string, isFictional = false): Statement[] {
  const { codes, names } = readGeoNames(text);
  const countries = jsonList(unique(codes.map(({ country }) => country)));
  return [
    sql`delete from postal_codes where country in ${countries}`,
    sql`delete from place_names where country in ${countries}`,
    ...jsonTables(codes).map(
      (table) => sql`insert into postal_codes (is_fictional, country, code, place, latitude, longitude, band)
        select ${Number(isFictional)}, ${jsonColumns("country", "code", "place", "latitude", "longitude", "band")} from ${table}`,
    ),
    ...jsonTables(names).map(
      (table) => sql`insert into place_names (is_fictional, folded, country, name, latitude, longitude, codes)
        select ${Number(isFictional)}, ${jsonColumns("folded", "country", "name", "latitude", "longitude", "codes")} from ${table}`,
    ),
  ];
}

/** GeoNames offers a ZIP, which holds the text and a readme. */
function textIn(bytes: Uint8Array): Uint8Array {
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b || bytes[2] !== 3) return bytes;
  let isFound = false;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    if (isFound || !/^\w+\.txt$/.test(name) || name === "readme.txt") return false;
    if (originalSize > LIMITS.upload) throw tooLarge(LIMITS.upload);
    return (isFound = true);
  };
  try {
    return Object.values(unzipSync(bytes, { filter }))[0] ?? new Uint8Array();
  } catch (error) {
    throw error instanceof AppError ? error : invalid({ file: "errors.chooseGeoNames" });
  }
}

export async function uploadPostalCodes(context: AppContext, file: unknown): Promise<void> {
  requirePermission(context.viewer, "settings:manage");
  if (!(file instanceof File) || file.size === 0) throw invalid({ file: "errors.chooseGeoNames" });
  const text = new TextDecoder().decode(textIn(new Uint8Array(await file.arrayBuffer())));
  if (text.includes("\uFFFD")) throw invalid({ file: "errors.geoNamesResaved" });
  await atomically(context.env, [
    ...storing(text),
    auditEntry(context, "import", "postal codes", file.name.slice(0, 100)),
  ]);
}

export function listCountries({ env, viewer }: AppContext) {
  requirePermission(viewer, "settings:manage");
  return rowsOf<{ country: string; count: number; isFictional: number }>(
    env,
    sql`select country, count(*) as count, max(is_fictional) as isFictional from postal_codes group by country`,
  );
}
