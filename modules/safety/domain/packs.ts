import { keysOf, type Market } from "offizin";

interface Pack {
  size: number;
  unit: "ml" | "g" | "pieces";
  articleNumber: string;
  variantId: string;
}

/** A pack as a safety notice knows it. */
export interface NamedPack extends Pick<Pack, "size" | "unit"> {
  market: Market;
  /** Its article number, or else its shop variant, or else its market and size. */
  code: string;
}

export function namedPacks(markets: Partial<Record<Market, { packs: Pack[] }>>): NamedPack[] {
  return keysOf(markets).flatMap((market) =>
    (markets[market]?.packs ?? []).map(({ size, unit, articleNumber, variantId }) => ({
      market,
      size,
      unit,
      code: articleNumber || variantId || `${market} ${size} ${unit}`,
    })),
  );
}

/** By number or by size, so that correcting one of them in the product does not put the pack back on sale. */
export const isSamePack = (named: Omit<NamedPack, "market">, pack: Pack): boolean =>
  [pack.articleNumber, pack.variantId].includes(named.code) || (named.size === pack.size && named.unit === pack.unit);
