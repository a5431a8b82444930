import type { Market } from "../locales.ts";
import type { Message } from "../messages.ts";

export const MARKET_NAMES: Record<Market, Message> = {
  DE: "fields.germany",
  AT: "fields.austria",
  CH: "fields.switzerland",
  IT: "fields.italy",
  CA: "fields.canada",
  US: "fields.unitedStates",
  SE: "fields.sweden",
  INT: "fields.international",
};
