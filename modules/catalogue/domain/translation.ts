import { admits, type Item, marketOf, type MarketView, own, type TranslatedField } from "offizin";
import { decided } from "./product.ts";

export function showsOfProduct(
  { site, settings }: MarketView,
  { data }: Item<"product">,
  { path: [name] }: TranslatedField,
): boolean {
  const market = marketOf(site.locale);
  const facts = decided(data.markets[market]);
  const rule = facts && settings.setting("rules", market)[facts.status];
  if (!rule || name === "name" || name === "slug") return Boolean(rule);
  const isAdvertised = admits(rule.audience, "public") && !rule.factsOnly;
  if (name === "use" && facts?.status !== "goods") return false;
  if (name === "seo") return isAdvertised;
  return site.market.professionals || (isAdvertised && name !== "professionalInfo");
}

export function showsOfCategory({ site }: MarketView, { id, data }: Item<"category">): boolean {
  if (data.kind === "topic") return site.market.professionals;
  return data.kind === "form" || Boolean(own(site.traits, id)) || Boolean(own(site.indications, id));
}
