import type { Market, TypeName } from "offizin";
import type { Snapshot } from "offizin/view";
import sources from "#site/slots/price-source.ts";

/** An outside shop whose prices and availability lie over the products' own. */
export interface PriceSource {
  /** The settings that it reads. */
  types: TypeName[];
  /** By variant, or nothing where the market has no such shop. */
  variants(content: Snapshot, market: Market): Record<string, { price: number; available: boolean }> | undefined;
}

export const PRICE_SOURCES: readonly PriceSource[] = sources;
