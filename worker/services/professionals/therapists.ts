import { type SQL, sql } from "drizzle-orm";
import { fold } from "#domain/folding.ts";
import { LIMITS } from "#domain/limits.ts";
import { fullName } from "#domain/people.ts";
import { database } from "#worker/platform/database.ts";
import { professionals } from "#worker/platform/schema/accounts.ts";
import type { AppContext } from "../context.ts";

const THERAPISTS_SHOWN = 50;
const MAX_WORDS = 5;
/** How many different words the start of one may stand for. */
const MAX_COMPLETIONS = 200;

/** D1 limits LIKE patterns, so a prefix is a range. */
const endOf = (start: string) => `${start}\u{10FFFF}`;

/** The public search: approved professionals who opted in, by the start of their postal code or of a word of their place. */
export async function findTherapists({ env }: AppContext, query: string) {
  const words = fold(query.slice(0, LIMITS.searchLength))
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
  ${sql.join(others.map(alsoHas), sql` `)} order by found.postal_code limit ${THERAPISTS_SHOWN}`;
  const nearest = sql`with recursive matching (word) as (
    select ${longest} union all select ${wordAfter(sql`matching.word`)} from matching where word is not null limit ${MAX_COMPLETIONS})
  select professional_id from matching cross join therapist_words on therapist_words.rowid in (${ofWord}) order by postal_code limit ${THERAPISTS_SHOWN}`;
  const rows = await database(env)
    .select({ details: professionals.details })
    .from(professionals)
    .where(sql`id in (${nearest}) and listed and +state = 'approved'`);

  return rows
    .map(({ details }) => details)
    .toSorted((one, other) => one.postalCode.localeCompare(other.postalCode))
    .map((details) => {
      const { profession, company, street, houseNumber, postalCode, place, phone } = details;
      return {
        name: fullName(details),
        profession,
        company,
        street: `${street} ${houseNumber}`.trim(),
        place: `${postalCode} ${place}`,
        phone,
      };
    });
}
