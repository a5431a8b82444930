import { useT } from "offizin/ui";
import { packLabel } from "../domain/pack-label.ts";
import type { PackView } from "../domain/products.ts";

export function usePackLabel(): (pack: Pick<PackView, "name" | "size" | "unit">) => string {
  const t = useT();
  return (pack) => packLabel(pack, t);
}
