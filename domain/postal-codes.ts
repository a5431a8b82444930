import { own } from "./collections.ts";
import { asRead } from "./folding.ts";

/** What people write before a code, where that is not the country's ISO code. */
const PLATE_LETTERS: Record<string, string> = { D: "DE", A: "AT", I: "IT", F: "FR", L: "LU", B: "BE", FL: "LI" };
const FOUR_DIGITS = new Set(["AT", "BE", "CH", "DK", "HU", "LI", "LU", "NL", "NO", "SI"]);
const FIVE_DIGITS_FROM_ZERO = new Set(["DE", "ES", "FI", "FR", "IT", "US"]);

export const digitsOfCodesIn = (country: string): number => (FOUR_DIGITS.has(country) ? 4 : 5);

/** A spreadsheet takes a postal code for a number, and saves 01067 as "1067", "1.067" or "1067.0". */
export function repairedPostalCode(written: string, country: string): string {
  const [, number] = /^(\d{1,3}[.,'’]\d{3}|\d{2,6})(?:[.,]00?)?$/.exec(written) ?? [];
  return number?.replace(/\D/, "").padStart(FIVE_DIGITS_FROM_ZERO.has(country) ? 5 : 0, "0") ?? written;
}

export interface PostalQuery {
  country: string | undefined;
  digits: string;
}

/** A postal code or its start, as in "80331", "D-80331 München" or "A 10". A place beside a whole code adds nothing. */
export function readPostalQuery(query: string): PostalQuery | undefined {
  const text = asRead(query).trim().toUpperCase();
  const [, letters, digits] = /^(?:([A-Z]{1,2})[\s–-]*(?=\d{2}))?(\d{1,3}$|\d{4,5}\b)/.exec(text) ?? [];
  return digits ? { country: letters && (own(PLATE_LETTERS, letters) ?? letters), digits } : undefined;
}
