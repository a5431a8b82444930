import {
  type Data,
  dayLabel,
  fallbackChain,
  fileOf,
  type FileView,
  foreignLang,
  type Item,
  languageOf,
  type Locale,
  LOCALES,
  localesOf,
  type LocalisedText,
  mapValues,
  marketOf,
  newestFirst,
  type SiteView,
  translate,
  type Translated,
  type ViewInput,
} from "offizin";
import type { PackView, ProductView, Warning } from "#modules/catalogue/exports.ts";
import { type NamedPack, isSamePack } from "./packs.ts";

// A notice is what the catalogue calls a warning.
declare module "#modules/catalogue/exports.ts" {
  interface Warning extends Pick<Data<"safetyNotice">, "stopOrders" | "banner" | "date" | "addresses"> {
    day: string;
    /** None means all. */
    packs: Omit<NamedPack, "market">[];
    file: FileView | null;
  }
}

export type SafetyNotice = Warning;

/** A warning in a foreign language is better than none. The market's own wording comes first within a language. */
function noticeText(text: Translated, locale: Locale): LocalisedText {
  const [own, fallback] = [localesOf([marketOf(locale)]), fallbackChain(locale)];
  const candidates = [locale, ...own, ...fallback, ...LOCALES].filter((one) => text[one]);
  const source = candidates.find((one) => languageOf(one) === languageOf(locale)) ?? candidates[0] ?? locale;
  return { text: text[source] ?? "", ...foreignLang(source, locale) };
}

export function viewNotice(input: ViewInput, { id, revision, data }: Item<"safetyNotice">): SafetyNotice {
  const { locale } = input;
  const { product, batches, stopOrders, banner, date } = data;
  return {
    type: "safetyNotice",
    id,
    revision,
    product,
    batches,
    stopOrders,
    banner,
    date,
    addresses: data.addresses,
    ...noticeText(data.text, locale),
    name: translate(data.name, locale),
    day: date && dayLabel(date, locale),
    packs: data.namedPacks.flatMap(({ market, ...pack }) => (market === marketOf(locale) ? [pack] : [])),
    file: fileOf(input, data.file),
  };
}

/** A notice is no advertising, so it shows whatever the market's rules say of its product. */
export function viewNotices(input: ViewInput): SafetyNotice[] {
  const inMarket = input.content
    .all("safetyNotice")
    .filter(({ data }) => data.markets.includes(marketOf(input.locale)));
  return newestFirst(inMarket.map((item) => viewNotice(input, item)));
}

/** Marks a product, and takes its stopped packs out of every way of ordering. */
function underNotices(product: ProductView, notices: readonly SafetyNotice[] | undefined): ProductView {
  if (!notices) return product;
  const isStopped = (pack: PackView) =>
    notices.some(
      ({ stopOrders, packs }) => stopOrders && (packs.length === 0 || packs.some((named) => isSamePack(named, pack))),
    );
  const packs = product.packs.map((pack): PackView =>
    isStopped(pack) ? { ...pack, channel: null, isStopped: true } : pack,
  );
  return { ...product, packs, hasWarning: true };
}

/** A product that the locale no longer shows keeps its address for as long as it has a notice. */
export function joinNotices({ warnings, products, named, locale }: SiteView): Partial<SiteView> {
  if (warnings.length === 0) return {};
  const byProduct = Map.groupBy(warnings, ({ product }) => product);
  const all = [
    ...warnings.map(({ product, addresses }) => ({ id: product, ...addresses, locales: [locale] })),
    ...(named.product ?? []),
  ];
  return {
    products: mapValues(products, (product) => underNotices(product, byProduct.get(product.id))),
    named: { ...named, product: all.map((one) => (byProduct.has(one.id) ? { ...one, isMandatory: true } : one)) },
  };
}
