import type { Data } from "../content-types/index.ts";
import type { Market } from "../locales.ts";
import { dayOf } from "../time.ts";
import type { Approval } from "./release.ts";

/** The approvals that a market requires, by name. Without any it requires one, which has none. */
export const capacitiesOf = ({ approvals }: Data<"rules">): string[] => (approvals.length > 0 ? approvals : [""]);

/** One round's approvals for a market, one for each person. */
export function givenFor(approvals: readonly Approval[], market: Market, round = 1): Approval[] {
  const given = approvals.filter((one) => one.markets.includes(market) && (one.round ?? 1) === round);
  return [...new Map(given.map((one) => [one.author, one])).values()];
}

/** What a market still lacks. An approval in a capacity that it no longer names stands in for any other. */
export function missingCapacities(given: readonly Approval[], market: Market, required: readonly string[]): string[] {
  const open = required.filter((name) => !given.some(({ capacities }) => capacities?.[market] === name));
  return open.slice(given.length - (required.length - open.length));
}

/** As a market's small print shows it. Each renewal counts its end up. */
export const approvalNumber = (release: string, market: Market, round = 1): string =>
  `${market}-${release.slice(0, 8).toUpperCase()}-${round}`;

export function monthsLater(day: string, months: number): string {
  const date = new Date(day);
  date.setUTCMonth(date.getUTCMonth() + months);
  return dayOf(date.getTime());
}
