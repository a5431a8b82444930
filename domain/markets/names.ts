import { MARKET_CONFIGS } from "#domain/markets/configured.ts";
import { MARKETS, type Market } from "../locales.ts";
import type { Message } from "../messages.ts";

const TRANSLATED: Partial<Record<Market, Message>> = {
  DE: "fields.germany",
  AT: "fields.austria",
  CH: "fields.switzerland",
  IT: "fields.italy",
  CA: "fields.canada",
  US: "fields.unitedStates",
  SE: "fields.sweden",
  INT: "fields.international",
};

export const MARKET_NAMES = Object.fromEntries(
  MARKETS.map((market) => [market, TRANSLATED[market] ?? { text: MARKET_CONFIGS[market]?.name ?? market }]),
) as Record<Market, Message>;
