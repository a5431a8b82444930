import { DAY, HOUR, MINUTE, SECOND } from "offizin";

export const KEPT_FOR = 30 * DAY;

/** The schedule that Standard Webhooks suggests, which ends after three days. */
const PAUSES = [5 * SECOND, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR, 20 * HOUR, DAY];

/** When to try again after so many attempts, if at all. A receiver's `Retry-After` can put that off by up to a day. */
export function nextAttempt(attempts: number, now: number, retryAfter: string | null = null): number | undefined {
  const pause = PAUSES[attempts - 1];
  const asked = Number(retryAfter) * SECOND || Date.parse(retryAfter ?? "") - now || 0;
  return pause && now + Math.max(pause, Math.min(asked, DAY));
}
