import { optionalLine, validate } from "offizin";
import * as z from "zod/mini";
import { parseBasket } from "../domain/basket.ts";

const attached = z.object({ basket: optionalLine(50_000) });

/** The stored basket in words, if the visitor has attached it. */
export default function readAttachedBasket(input: unknown): { basket: string } {
  const lines = parseBasket(validate(attached, input).basket);
  return { basket: lines.map(({ amount, text, pzn }) => `${amount} × ${text}${pzn ? ` (${pzn})` : ""}`).join("\n") };
}
