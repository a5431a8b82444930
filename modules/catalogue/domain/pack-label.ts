import type { Translator } from "offizin";
import type { PackView } from "./products.ts";

/** "50 ml", "0,5 g", "20 Stück", "D6, 20 ml". */
export function packLabel({ name, size, unit }: Pick<PackView, "name" | "size" | "unit">, t: Translator): string {
  const decimal = t.language === "en" ? "." : ",";
  return `${name ? `${name}, ` : ""}${String(size).replace(".", decimal)} ${unit === "pieces" ? t("buying.pieces") : unit}`;
}

/** With its number, if its code is one. */
export const noticePackLabel = (pack: Pick<PackView, "size" | "unit"> & { code: string }, t: Translator): string =>
  packLabel(pack, t) + (pack.code.includes(" ") ? "" : ` (${pack.code})`);
