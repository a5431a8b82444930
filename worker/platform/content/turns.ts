import { SECOND } from "#domain/time.ts";

// A large site fills a good part of a Worker's memory while it is loaded, so an isolate loads one at a time.

const LARGE_CHARACTERS = 2_000_000;

/** A request that is cancelled never ends its turn. */
const LONGEST_TURN = 10 * SECOND;

let turnSince = 0;

/** The characters of the largest site that has been loaded. Until one has, any may be large. */
let largest: number | undefined;

export const largestSite = (): number => largest ?? 0;

export function noteSiteSize(characters: number): void {
  largest = Math.max(largest ?? 0, characters);
}

/** Those who wait look in now and then, since requests cannot share a promise. */
export async function inItsTurn<Result>(load: () => Promise<Result>): Promise<Result> {
  const isTaken = () => (largest ?? Infinity) > LARGE_CHARACTERS && Date.now() - turnSince < LONGEST_TURN;
  while (isTaken()) await new Promise((resolve) => setTimeout(resolve, 10));
  turnSince = Date.now();
  try {
    return await load();
  } finally {
    turnSince = 0;
  }
}
