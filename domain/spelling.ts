import { type Locale, marketOf } from "./locales.ts";

/** A value that is an address, or an address in a tag. Another spelling of it would lead elsewhere. */
const ADDRESS_OR_SHARP_S = /^(?:https?:|mailto:|\/|#)\S*$|^\S+@\S+$|\b(?:href|src)="[^"]*"|[ßẞ]/g;
const SWISS: Record<string, string> = { ß: "ss", ẞ: "SS" };

const respelled = new WeakMap<object, unknown>();

function withoutSharpS(value: unknown): unknown {
  if (typeof value === "string") return value.replace(ADDRESS_OR_SHARP_S, (match) => SWISS[match] ?? match);
  if (typeof value !== "object" || value === null) return value;
  if (!respelled.has(value)) {
    const parts = Object.entries(value).map(([key, part]) => [key, withoutSharpS(part)] as const);
    const isSame = parts.every(([key, part]) => part === Reflect.get(value, key));
    const copy = () => (Array.isArray(value) ? parts.map(([, part]) => part) : Object.fromEntries(parts));
    respelled.set(value, isSame ? value : copy());
  }
  return respelled.get(value);
}

/**
 * Every text in a value, as a locale spells it: Switzerland writes ss for ß. The result is remembered, and shares
 * all that is unchanged with the value, so the value must not be changed afterwards.
 */
export function respell<Value>(value: Value, locale: Locale): Value {
  return marketOf(locale) === "CH" ? (withoutSharpS(value) as Value) : value;
}
