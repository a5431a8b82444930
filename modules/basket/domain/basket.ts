import { isRecord } from "offizin";
import { MAX_AMOUNT } from "#modules/catalogue/exports.ts";

const FORMAT_VERSION = 1;

/** What the browser remembers. Prices and availability always come from the server. */
export interface BasketLine {
  product: string;
  /** The pharmacy article number, or null for shop goods. */
  pzn: string | null;
  /** Tells the sizes of a shop product apart. Without it the first size is meant. */
  variant: string | null;
  text: string;
  amount: number;
}

export type BasketChange =
  | { type: "add"; line: BasketLine }
  | { type: "set"; line: BasketLine; amount: number }
  | { type: "empty" };

export function lineKey({ product, pzn, variant }: BasketLine): string {
  return pzn ?? `${product}/${variant ?? ""}`;
}

function withAmount(lines: BasketLine[], line: BasketLine, amount: number): BasketLine[] {
  const index = lines.findIndex((other) => lineKey(other) === lineKey(line));
  if (amount < 1) return lines.filter((_, position) => position !== index);
  const changed = { ...line, amount: Math.min(amount, MAX_AMOUNT) };
  return index < 0 ? [...lines, changed] : lines.with(index, changed);
}

export function amountHeld(lines: BasketLine[], line: BasketLine): number {
  return lines.find((other) => lineKey(other) === lineKey(line))?.amount ?? 0;
}

export function changeBasket(lines: BasketLine[], change: BasketChange): BasketLine[] {
  if (change.type === "empty") return [];
  if (change.type === "set") return withAmount(lines, change.line, change.amount);
  return withAmount(lines, change.line, amountHeld(lines, change.line) + change.line.amount);
}

function asText(value: unknown): string | null {
  return (typeof value === "string" && value) || typeof value === "number" ? String(value) : null;
}

function usableLine(stored: unknown): BasketLine[] {
  if (!isRecord(stored)) return [];
  const product = asText(stored.product);
  const amount = Number(asText(stored.amount));
  if (!product || !Number.isInteger(amount) || amount < 1) return [];
  return [
    { product, pzn: asText(stored.pzn), variant: asText(stored.variant), text: asText(stored.text) ?? product, amount },
  ];
}

/** Keeps every usable line of whatever the browser's storage holds. */
export function parseBasket(stored: string | null): BasketLine[] {
  try {
    const value: unknown = JSON.parse(stored ?? "");
    const lines = isRecord(value) ? value.lines : value;
    if (!Array.isArray(lines)) return [];
    return lines
      .flatMap(usableLine)
      .reduce<BasketLine[]>((merged, line) => changeBasket(merged, { type: "add", line }), []);
  } catch {
    return [];
  }
}

export function serialiseBasket(lines: BasketLine[], stamps?: number[]): string {
  return JSON.stringify({ version: FORMAT_VERSION, lines, stamps });
}

export function countItems(lines: readonly BasketLine[]): number {
  return lines.reduce((count, line) => count + line.amount, 0);
}
