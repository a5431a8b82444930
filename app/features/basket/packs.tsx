import { useT } from "#app/routing/messages.tsx";
import { MAX_AMOUNT } from "#domain/basket/basket.ts";
import { packLabel } from "#domain/pack-label.ts";
import type { PackView } from "#domain/view/products.ts";

export function usePackLabel(): (pack: Pick<PackView, "name" | "size" | "unit">) => string {
  const t = useT();
  return (pack) => packLabel(pack, t);
}

export function AmountOptions({ from }: { from: 0 | 1 }) {
  return Array.from({ length: MAX_AMOUNT + 1 - from }, (_, index) => <option key={index}>{index + from}</option>);
}
