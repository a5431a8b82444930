import { type SQL, sql } from "drizzle-orm";
import {
  type Details,
  digitsOfCodesIn,
  fold,
  fullName,
  LIMITS,
  marketOf,
  type PostalQuery,
  readPostalQuery,
} from "offizin";
import { type AppContext, COUNTRY, type Env, IS_LISTED, POSTAL_CODE, rowsOf } from "offizin/server";
import { locate, nearest } from "#modules/places/server.ts";

// The public search among approved professionals who opted in. Each query reads no more than it shows.

const THERAPISTS_A_PAGE = 50;
const MAX_WORDS = 5;
/** How many different words the start of one may stand for. */
const MAX_COMPLETIONS = 200;

/** D1 limits LIKE patterns, so a prefix is a range. */
const endOf = (start: string) => `${start}\u{10FFFF}`;

const LISTED = sql`professionals indexed by professionals_listed where ${IS_LISTED}`;

async function read(env: Env, from: SQL) {
  const rows = await rowsOf<{ details: string; code: string }>(
    env,
    sql`select details, ${POSTAL_CODE} as code from ${from}`,
  );
  return rows.map(({ details, code }) => ({ ...(JSON.parse(details) as Details), code }));
}

/** By the start of each word of the place, in the order of their postal codes. */
async function byPlace(env: Env, query: string, limit: number) {
  const words = fold(query)
    .split(/[\s,-]+/)
    .filter(Boolean);
  const [longest, ...others] = words.toSorted((one, other) => other.length - one.length).slice(0, MAX_WORDS);
  if (!longest) return [];

  const alsoHas = (word: string) =>
    sql`and exists (select 1 from therapist_words as other where other.professional_id = found.professional_id and other.word between ${word} and ${endOf(word)})`;
  // From one matching word to the next, and of each only the first few, so that a large city costs no more than a small one.
  const wordAfter = (previous: SQL) =>
    sql`(select min(word) from therapist_words where word > ${previous} and word < ${endOf(longest)})`;
  const ofWord = sql`select found.rowid from therapist_words as found where found.word = matching.word
  ${sql.join(others.map(alsoHas), sql` `)} order by found.postal_code, found.professional_id limit ${limit}`;
  const first = sql`with recursive matching (word) as (
    select ${longest} union all select ${wordAfter(sql`matching.word`)} from matching where word is not null limit ${MAX_COMPLETIONS})
  select distinct professional_id from matching cross join therapist_words on therapist_words.rowid in (${ofWord}) order by postal_code, professional_id limit ${limit}`;
  return read(
    env,
    sql`professionals where id in (${first}) and listed and +state = 'approved' order by details ->> 'postalCode', id`,
  );
}

/** Those whose code starts so or, for a whole code, its neighbours in the same zone, the nearest first. */
async function inCountry(env: Env, country: string, digits: string, withNeighbours: boolean, limit: number) {
  const among = (range: SQL, order: SQL) =>
    read(
      env,
      sql`${LISTED} and ${COUNTRY} = ${country} and ${range} order by ${POSTAL_CODE} ${order}, rowid ${order} limit ${limit}`,
    );
  const start = withNeighbours ? digits.slice(0, 1) : digits;
  const [above, below] = await Promise.all([
    among(sql`${POSTAL_CODE} between ${digits} and ${endOf(start)}`, sql`asc`),
    withNeighbours ? among(sql`${POSTAL_CODE} >= ${start} and ${POSTAL_CODE} < ${digits}`, sql`desc`) : [],
  ]);
  const distance = ({ code }: { code: string }) =>
    withNeighbours ? Math.abs(Number.parseInt(code) - Number(digits)) : 0;
  return [...above, ...below].toSorted((one, other) => distance(one) - distance(other));
}

/** Country by country: first one that has this very code, then the visitor's own. */
async function byPostalCode({ env, locale }: AppContext, { country: named, digits }: PostalQuery, limit: number) {
  const home = named ?? marketOf(locale);
  const next = (previous: SQL) => sql`(select min(${COUNTRY}) from ${LISTED} and ${COUNTRY} > ${previous})`;
  const all = sql`with recursive listed_in (country) as (select ${next(sql`''`)} union all select ${next(sql`country`)} from listed_in where country is not null)
    select country from listed_in where country is not null`;
  const countries = named ? [named] : (await rowsOf<{ country: string }>(env, all)).map(({ country }) => country);
  const isWhole = (country: string) => digitsOfCodesIn(country) === digits.length;
  const groups = await Promise.all(
    countries.map((country) =>
      inCountry(env, country, digits, isWhole(country) && (country === home || !isWhole(home)), limit),
    ),
  );
  const rank = ([first]: (typeof groups)[number]) =>
    (first?.code === digits ? 0 : 2) + (first?.country === home ? 0 : 1);
  return groups.toSorted((one, other) => rank(one) - rank(other)).flat();
}

/** By distance, where the place that was typed is known. */
async function byDistance(context: AppContext, query: string, limit: number) {
  const origin = await locate(context, query);
  const joined = sql`cross join professionals indexed by professionals_listed on ${IS_LISTED} and ${COUNTRY} = +area.country and ${POSTAL_CODE} = +area.code`;
  const rows = origin ? await nearest<{ details: string }>(context.env, origin, sql`details`, joined, limit) : [];
  return { origin, near: rows.map(({ details, distance }) => ({ ...(JSON.parse(details) as Details), distance })) };
}

/** Where postal codes do not help, by spelling. */
export async function findTherapists(context: AppContext, typed: string, page: number) {
  const query = typed.slice(0, LIMITS.searchLength);
  const end = page * THERAPISTS_A_PAGE;
  const postal = readPostalQuery(query);
  const { origin, near } = await byDistance(context, query, end + 1);
  const found: (Details & { distance?: number })[] =
    near.length > 0
      ? near
      : await (postal ? byPostalCode(context, postal, end + 1) : byPlace(context.env, query, end + 1));
  const therapists = found.slice(end - THERAPISTS_A_PAGE, end).map((details) => {
    const { profession, company, street, houseNumber, postalCode, place, country, phone } = details;
    return {
      name: fullName(details),
      profession,
      company,
      street: `${street} ${houseNumber}`.trim(),
      place: `${postalCode} ${place}`,
      country,
      phone,
      distance: details.distance,
    };
  });
  return { origin: near.length > 0 ? origin : undefined, therapists, hasMore: found.length > end };
}
