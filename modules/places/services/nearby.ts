import { type SQL, sql } from "drizzle-orm";
import { fold, marketOf, readPostalQuery } from "offizin";
import { type AppContext, type Env, jsonList, rowsOf } from "offizin/server";
import { KILOMETRES_A_DEGREE, type Position, bandOf, codeOf, distanceBetween, narrowing } from "../domain/geography.ts";

export interface Origin extends Position {
  name: string;
  isFictional: number;
}

/** Where a postal code or a place lies that somebody has typed. Their own country comes first, then a whole name, then the larger town. */
export async function locate({ env, locale }: AppContext, typed: string): Promise<Origin | undefined> {
  const postal = readPostalQuery(typed);
  const home = postal?.country ?? marketOf(locale);
  const [code, name] = [codeOf(home, /^\d{3} \d{2}\b/.exec(typed)?.[0] ?? postal?.digits ?? typed), fold(typed).trim()];
  if (!name) return undefined;
  const [origin] = await rowsOf<Origin>(
    env,
    sql`select name, latitude, longitude, isFictional from (
      select code || ' ' || place as name, latitude, longitude, country, is_fictional as isFictional, 2 as fit, 0 as codes from postal_codes where code = ${code} and (${Number(!postal?.country)} or country = ${home})
      union all select * from (select name, latitude, longitude, country, is_fictional, folded = ${name}, codes from place_names where folded between ${name} and ${`${name}\u{10FFFF}`} limit 200)
      ) order by fit > 0 desc, country = ${home} desc, fit desc, codes desc limit 1`,
  );
  return origin;
}

/** In kilometres. A search widens until it has enough, so that a city costs no more than the country. */
const RADII = [5, 15, 40, 80];
export const FARTHEST = Math.max(...RADII);

/**
 * The rows of a table that lie nearest to a place, with their distance. `joined` is a JOIN with its condition on
 * `area`, which is a row of `postal_codes`.
 */
export async function nearest<Row>(
  env: Env,
  from: Position,
  columns: SQL,
  joined: SQL,
  wanted: number,
): Promise<(Row & { distance: number })[]> {
  const { latitude, longitude } = from;
  const across = narrowing(latitude);
  const squared = sql`(area.latitude - ${latitude}) * (area.latitude - ${latitude}) + (area.longitude - ${longitude}) * (area.longitude - ${longitude}) * ${across ** 2}`;
  let rows: (Row & Position)[] = [];
  for (const radius of RADII) {
    const degrees = radius / KILOMETRES_A_DEGREE;
    const [first, last] = [bandOf(latitude - degrees), bandOf(latitude + degrees)];
    const bands = jsonList(Array.from({ length: last - first + 1 }, (_, index) => first + index));
    rows = await rowsOf(
      env,
      sql`select ${columns}, area.latitude, area.longitude from postal_codes as area indexed by postal_codes_box ${joined}
        where band in ${bands} and area.longitude between ${longitude - degrees / across} and ${longitude + degrees / across} and ${squared} <= ${degrees ** 2}
        order by ${squared}, 1 limit ${wanted}`,
    );
    if (rows.length === wanted) break;
  }
  return rows.map((row) => ({ ...row, distance: distanceBetween(from, row) }));
}

/** What to search for in place of a visitor's position, which so gets into no address and no log. */
export async function postalCodeAt({ env }: AppContext, position: Position): Promise<string | null> {
  const [area] = await nearest<{ code: string; country: string }>(env, position, sql`code, country`, sql``, 1);
  return area ? (/^\d/.test(area.code) ? `${area.country}-${area.code}` : area.code) : null;
}
