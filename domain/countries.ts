import { own } from "./collections.ts";

/** Not in ISO 3166 itself, but its code for an unknown or other country. */
const OTHER_COUNTRY = "ZZ";

export const COUNTRIES = (
  "AD AE AF AG AL AM AO AR AT AU AZ BA BB BD BE BF BG BH BI BJ BN BO BR BS BT BW BY BZ CA CD CF CG CH CI CL CM CN CO " +
  "CR CU CV CY CZ DE DJ DK DM DO DZ EC EE EG ER ES ET FI FJ FM FO FR GA GB GD GE GH GI GL GM GN GQ GR GT GW GY HK HN " +
  "HR HT HU ID IE IL IN IQ IR IS IT JM JO JP KE KG KH KI KM KN KP KR KW KZ LA LB LC LI LK LR LS LT LU LV LY MA MC MD " +
  "ME MG MH MK ML MM MN MO MR MT MU MV MW MX MY MZ NA NE NG NI NL NO NP NR NZ OM PA PE PG PH PK PL PR PS PT PW PY QA " +
  "RO RS RU RW SA SB SC SD SE SG SI SK SL SM SN SO SR SS ST SV SY SZ TD TG TH TJ TL TM TN TO TR TT TV TW TZ UA UG US " +
  "UY UZ VA VC VE VN VU WS YE ZA ZM ZW"
).split(" ");

/** The numeric codes that API clients may send instead. */
export const NUMERIC_COUNTRIES: Record<string, string> = {
  1: "DE",
  2: "AT",
  3: "CH",
  20: "GB",
  22: "IT",
  57: "US",
  60: OTHER_COUNTRY,
};

export function countryCode(given: string): string | undefined {
  const code = own(NUMERIC_COUNTRIES, given) ?? given.toUpperCase();
  return code === OTHER_COUNTRY || COUNTRIES.includes(code) ? code : undefined;
}
