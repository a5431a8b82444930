import { SECOND } from "#domain/time.ts";
import type { Say } from "./tasks.ts";

// Whole lines, so that a log of the command reads as well as a terminal.

const LINE_EVERY = 2 * SECOND;
const SIGN_OF_LIFE_EVERY = 10 * SECOND;

/** Counts steps. It says how far they are every two seconds, and at the end. */
export function counting(what: string, total: number, say: Say = console.log): () => void {
  let [done, saidAt] = [0, Date.now()];
  return () => {
    if (++done < total && Date.now() - saidAt < LINE_EVERY) return;
    saidAt = Date.now();
    say(`${what}: ${done} of ${total}`);
  };
}

/** For work that has no steps to count. It says how long that has taken so far. */
export async function saying<Result>(
  what: string,
  work: () => Promise<Result>,
  say: Say = console.log,
): Promise<Result> {
  say(`${what} …`);
  const start = Date.now();
  const timer = setInterval(
    () => say(`${what}: ${Math.round((Date.now() - start) / SECOND)} s so far`),
    SIGN_OF_LIFE_EVERY,
  );
  try {
    return await work();
  } finally {
    clearInterval(timer);
  }
}
