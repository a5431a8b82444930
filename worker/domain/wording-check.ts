import { isOneOf } from "./collections.ts";
import { contentType, WORDED_TYPES, type Data, type TypeName } from "./content-types/index.ts";
import { placesIn } from "./content-types/places.ts";
import { walk } from "./content-types/walk.ts";
import { plainText } from "./html.ts";
import {
  DEFAULT_LOCALE,
  fallbackChain,
  isLocale,
  languageOf,
  LOCALES,
  localesOf,
  marketOf,
  sourceOf,
  translate,
  type Locale,
  type Market,
  type Translated,
} from "./locales.ts";
import { said, type Said } from "./refusal.ts";
import { marketWording } from "./view/products.ts";
import { admits, type Audience, type Snapshot } from "./view/snapshot.ts";

/** The types that the check needs in its snapshot. */
export const WORDING_CHECK_TYPES: TypeName[] = ["wording", "rules", "category"];

interface Match {
  path: string;
  /** The phrase as it stands in the text, with the words around it. */
  before: string;
  phrase: string;
  after: string;
  why: Said;
}

export interface Finding extends Match {
  /** The field, as the form labels it. */
  place: Said | undefined;
}

/** One piece of wording, and the locales that show it: its own, and those that fall back on it. */
interface Passage {
  path: string;
  text: string;
  written: Locale;
  reaches: Locale[];
}

const CONTEXT_LENGTH = 40;
const patterns = new Map<string, RegExp>();

function patternOf(phrase: string): RegExp {
  const source = () =>
    phrase
      .trim()
      .replace(/[.+?^${}()|[\]\\]/g, "\\$&")
      .replace(/\*+/g, "\\p{L}*")
      .replace(/\s+/g, "\\s+");
  const pattern = patterns.get(phrase) ?? new RegExp(`(?<!\\p{L})${source()}(?!\\p{L})`, "iu");
  patterns.set(phrase, pattern);
  return pattern;
}

function search({ path, text }: Passage, phrase: string, why: Said): Match[] {
  const match = /\p{L}/u.test(phrase) ? patternOf(phrase).exec(text) : null;
  if (!match) return [];
  const end = match.index + match[0].length;
  const before = text.slice(Math.max(0, match.index - CONTEXT_LENGTH), match.index);
  return [{ path, before, phrase: match[0], after: text.slice(end, end + CONTEXT_LENGTH), why }];
}

function passagesOf(type: TypeName, data: unknown): Passage[] {
  if (type === "text") {
    const { language, content, title, description } = data as Data<"text">;
    const reaches = LOCALES.filter((locale) => fallbackChain(locale).includes(language));
    return Object.entries({ content: plainText(content), title, description }).map(([path, text]) => ({
      path,
      text,
      written: language,
      reaches,
    }));
  }
  return [...walk(contentType(type).widget, data)].flatMap(({ widget, value, path }): Passage | Passage[] => {
    // A line that is not translated, such as an ingredient's amount, shows in every locale.
    const isShared =
      widget.kind === "line" && widget.input === "text" && !isLocale(path.at(-1)) && path[0] !== "markets";
    if (isShared) return { path: path.join("."), text: value as string, written: DEFAULT_LOCALE, reaches: LOCALES };
    if (widget.kind !== "translated") return [];
    const wording = value as Translated;
    return Object.keys(wording)
      .filter(isLocale)
      .map((written) => ({
        path: [...path, written].join("."),
        text: widget.of.kind === "html" ? plainText(wording[written] ?? "") : (wording[written] ?? ""),
        written,
        reaches: widget.perMarket
          ? localesOf([path[1] as Market]).filter((locale) => marketWording(wording, locale).text === wording[written])
          : LOCALES.filter((locale) => sourceOf(wording, locale) === written),
      }));
  });
}

/** Whether this locale would show the passage to someone who may not be told the product's indications. */
function hidesIndications(content: Snapshot, product: Data<"product">, { path }: Passage, locale: Locale): boolean {
  const facts = product.markets[marketOf(locale)];
  if (!facts || facts.status === "goods") return false;
  const rule = content.setting("rules", marketOf(locale))[facts.status];
  const isCompulsory = path.startsWith("markets.");
  if (isCompulsory && facts.status === "authorised") return false;

  const isFact = isCompulsory || /^(name|composition)\./.test(path);
  const seenByPublic = !path.startsWith("professionalInfo.") && (isFact || !rule.factsOnly);
  const audiences: Audience[] = seenByPublic ? ["public", "professional"] : ["professional"];
  return audiences.some((audience) => admits(rule.audience, audience) && !admits(rule.indications, audience));
}

function namedIndications(content: Snapshot, product: Data<"product">, passage: Passage): Match[] {
  const where = passage.reaches.filter((locale) => hidesIndications(content, product, passage, locale)).join(", ");
  if (!where) return [];
  const why = said(
    `Nennt ein Anwendungsgebiet. In ${where} darf dieses Produkt keines zeigen.`,
    `Names an indication. In ${where} this product may show none.`,
  );
  const indications = content.all("category").filter(({ data }) => data.kind === "indication");
  // "Magen und Darm" is two things to look for.
  const names = indications.flatMap(({ data }) =>
    translate(data.name, passage.written).split(/\s*[,&/]\s*|\s+(?:und|and|e|ed|et|och)\s+/),
  );
  return [...new Set(names)].flatMap((name) => search(passage, name, why));
}

/** Healing promises in any published wording, and indications in the wording of a product that may show none. */
export function checkWording(content: Snapshot, type: TypeName, data: unknown): Finding[] {
  const promise = said(
    "Ein Heilversprechen: Werbung darf keinen sicheren Erfolg zusagen.",
    "A healing promise: advertising may not assure success.",
  );
  if (!isOneOf(WORDED_TYPES, type)) return [];

  const matches = passagesOf(type, data).flatMap((passage) => {
    const phrases = content.setting("wording", languageOf(passage.written)).phrases.split("\n");
    const promises = phrases.flatMap((phrase) => search(passage, phrase, promise));
    return type === "product"
      ? [...promises, ...namedIndications(content, data as Data<"product">, passage)]
      : promises;
  });
  if (matches.length === 0) return [];
  const places = placesIn(contentType(type).widget, data);
  return matches.map((match) => Object.assign(match, { place: places.get(match.path) }));
}
