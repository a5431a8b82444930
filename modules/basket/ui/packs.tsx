import { MAX_AMOUNT } from "#modules/catalogue/exports.ts";

export function AmountOptions({ from, to = MAX_AMOUNT }: { from: 0 | 1; to?: number }) {
  return Array.from({ length: to + 1 - from }, (_, index) => <option key={index}>{index + from}</option>);
}
