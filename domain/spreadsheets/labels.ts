import { unique } from "../collections.ts";
import { fold } from "../folding.ts";
import { msg } from "../messages.ts";
import type { Parsed } from "./cells.ts";

const NAMED_AT_MOST = 40;

/** A header or a label without its case, accents, spaces and punctuation. */
export const labelKey = (label: string): string => fold(label).replace(/[^\p{L}\d]/gu, "");

/** Values as people name them. The first name of each is the one that a refusal offers. */
export class Labels {
  readonly #values = new Map<string, string[]>();
  readonly #exact: Set<string>;
  readonly #offered: string[];

  constructor(names: [value: string, names: string[]][]) {
    this.#exact = new Set(names.map(([value]) => value));
    this.#offered = names.map(([value, [first]]) =>
      first && labelKey(first) !== labelKey(value) ? `${first} (${value})` : value,
    );
    for (const [value, own] of names)
      for (const key of [value, ...own].map(labelKey))
        this.#values.set(key, unique([...(this.#values.get(key) ?? []), value]));
  }

  /** Nothing for a name that no value has, or that several share. */
  find(cell: string): string | undefined {
    if (this.#exact.has(cell.toLowerCase())) return cell.toLowerCase();
    const [only, other] = this.#values.get(labelKey(cell)) ?? [];
    return other === undefined ? only : undefined;
  }

  read(cell: string): Parsed<string> {
    const value = this.find(cell);
    if (value !== undefined) return { value };
    const values =
      this.#offered.slice(0, NAMED_AT_MOST).join(", ") + (this.#offered.length > NAMED_AT_MOST ? ", …" : "");
    return { problem: msg("errors.unknownLabel", { cell, values }) };
  }

  /** A list. A name may itself hold commas, so the longest that is known wins. `isNew` lets through an id that the same file adds. */
  readAll(cell: string, isNew: (id: string) => boolean): Parsed<string[]> {
    const parts = cell
      .split(/[,;|\n]+/)
      .map((part) => part.trim())
      .filter(Boolean);
    const values: string[] = [];
    for (let start = 0; start < parts.length;) {
      const length = [4, 3, 2, 1].find(
        (count) => start + count <= parts.length && this.find(parts.slice(start, start + count).join()),
      );
      const names = length ? [parts.slice(start, start + length).join()] : (parts[start] ?? "").split(/\s+/);
      const found = names.map(
        (name) => this.find(name) ?? (isNew(name.toLowerCase()) ? name.toLowerCase() : undefined),
      );
      if (found.includes(undefined)) return this.read(parts[start] ?? "") as Parsed<never>;
      values.push(...(found as string[]));
      start += length ?? 1;
    }
    return { value: values };
  }
}
