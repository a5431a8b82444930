import { type BasketChange, changeBasket, parseBasket, serialiseBasket } from "./basket.ts";

/** How long a change is remembered. A tab hears of another's write within a fraction of this. */
export const REMEMBERED_MS = 10_000;

export interface StampedChange {
  /** When it was made. A random fraction tells apart those of one millisecond. */
  stamp: number;
  change: BasketChange;
}

/** Those of the latest changes that a stored basket holds. It names none if it was replaced outright, as by a logout. */
export function stampsIn(stored: string | null): number[] | undefined {
  try {
    return (JSON.parse(stored ?? "") as { stamps?: number[] }).stamps?.filter(Number.isFinite);
  } catch {
    return undefined;
  }
}

/**
 * The basket to store so that it holds each of a tab's latest changes once, or nothing if it does already.
 * Every tab reads its own copy of `localStorage`, which lags behind the others even under a lock. So two that write
 * at once cannot be kept from overwriting each other, but the one that lost can make its change again.
 */
export function withChanges(stored: string | null, own: StampedChange[], now: number): string | undefined {
  const isRecent = (stamp: number) => now - stamp < REMEMBERED_MS;
  const held = stampsIn(stored) ?? [];
  const missing = own.filter(({ stamp }) => isRecent(stamp) && !held.includes(stamp));
  if (missing.length === 0) return undefined;
  return serialiseBasket(
    missing.reduce((lines, { change }) => changeBasket(lines, change), parseBasket(stored)),
    [...held.filter(isRecent), ...missing.map(({ stamp }) => stamp)],
  );
}
