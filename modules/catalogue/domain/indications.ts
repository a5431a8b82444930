import { admits, type Audience, type Forbidden, type Locale, marketOf, msg, type Passage, translate } from "offizin";
import type { Snapshot } from "offizin/view";
import type { MarketFacts } from "./completeness.ts";

/** Whether this locale would show the passage to someone who may not be told the product's indications. */
function hidesIndications(content: Snapshot, product: MarketFacts, { path }: Passage, locale: Locale): boolean {
  const facts = product.markets[marketOf(locale)];
  if (!facts || facts.status === "goods" || facts.status === "undecided") return false;
  const rule = content.setting("rules", marketOf(locale))[facts.status];
  const isCompulsory = path.startsWith("markets.");
  if (isCompulsory && facts.status === "authorised") return false;
  const isFact = isCompulsory || /^(name|composition)\./.test(path);
  const seenByPublic = !path.startsWith("professionalInfo.") && (isFact || !rule.factsOnly);
  const audiences: Audience[] = seenByPublic ? ["public", "professional"] : ["professional"];
  return audiences.some((audience) => admits(rule.audience, audience) && !admits(rule.indications, audience));
}

/** The names of all indications, for a passage of a product that may name none where the passage shows. */
export function forbiddenIndications(product: MarketFacts, passage: Passage, content: Snapshot): Forbidden | undefined {
  const where = passage.reaches.filter((locale) => hidesIndications(content, product, passage, locale)).join(", ");
  if (!where) return undefined;
  const names = content
    .all("category")
    .filter(({ data }) => data.kind === "indication")
    .map(({ data }) => translate(data.name, passage.written));
  // "Magen und Darm" is two things to look for.
  const phrases = names.join("\n").replace(/[,&/]| (?:und|and|e|ed|et|och) /g, "\n");
  return { phrases, why: msg("errors.namesIndication", { where }) };
}
