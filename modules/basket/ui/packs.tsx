import { MAX_AMOUNT } from "#modules/catalogue/exports.ts";

export function AmountOptions({ from }: { from: 0 | 1 }) {
  return Array.from({ length: MAX_AMOUNT + 1 - from }, (_, index) => <option key={index}>{index + from}</option>);
}
