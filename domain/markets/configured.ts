import * as configured from "#site/markets.ts";

/** What `offizin.config.ts` says of each market. */
export const MARKET_CONFIGS = configured.MARKET_CONFIGS;

export const ACTIVE_AT_FIRST = configured.ACTIVE_AT_FIRST;

/** The demo is written for those. */
export const HAS_OUR_LOCALES = configured.HAS_OUR_LOCALES;
