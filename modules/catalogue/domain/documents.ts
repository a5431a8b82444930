import {
  dayLabel,
  fileOf,
  type FileView,
  foreignLang,
  type Item,
  marketOf,
  marketSource,
  type ViewInput,
} from "offizin";
import { decided, DOCUMENT_KINDS, type DocumentKind } from "./product.ts";

export interface ProductDocument extends FileView {
  kind: DocumentKind;
  day: string;
  lang?: string;
}

/** A product's documents in a market, in another of its languages if need be, and never another market's. */
export function viewDocuments(input: ViewInput, { data }: Item<"product">): ProductDocument[] {
  const { content, locale, audience } = input;
  const market = marketOf(locale);
  const facts = decided(data.markets[market]);
  if (!facts || content.setting("rules", market)[facts.status].audience === "nobody") return [];
  return DOCUMENT_KINDS.flatMap((kind) => {
    const source = marketSource(facts[kind], locale);
    const file =
      source && (kind === "leaflet" || audience === "professional") && fileOf(input, facts[kind][source] ?? "");
    if (!file) return [];
    const date = facts[`${kind}Date`][source];
    return [{ ...file, kind, day: date ? dayLabel(date, locale) : "", ...foreignLang(source, locale) }];
  });
}
