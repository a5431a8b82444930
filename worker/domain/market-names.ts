import type { Market } from "./locales.ts";
import { said, type Said } from "./refusal.ts";

export const MARKET_NAMES: Record<Market, Said> = {
  DE: said("Deutschland", "Germany"),
  AT: said("Österreich", "Austria"),
  CH: said("Schweiz", "Switzerland"),
  IT: said("Italien", "Italy"),
  CA: said("Kanada", "Canada"),
  US: said("USA", "United States"),
  SE: said("Schweden", "Sweden"),
  INT: said("International", "International"),
};
