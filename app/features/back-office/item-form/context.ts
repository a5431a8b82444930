import { createContext, use } from "react";
import { own } from "#domain/collections.ts";
import type { Widget } from "#domain/content/fields.ts";
import { valueAt, type Path } from "#domain/content/walk.ts";
import type { Locale } from "#domain/locales.ts";
import type { Choices } from "#worker/services/content/choices.ts";

export interface ItemEditing {
  data: unknown;
  /** The values that the form began with. */
  stored: unknown;
  set: (path: Path, value: unknown) => void;
  /** The language tab that is open. */
  locale: Locale;
  activeLocales: readonly Locale[];

  /** Only a few fields show, in the side panel of the item's page. */
  isInPlace?: boolean;
  /** The picture's place on the page, while that is edited. */
  frame?: Element | null | undefined;
  problems: Record<string, string>;
  mayWrite: boolean;
  /** What relation pickers offer, by `choicesKey`. */
  choices: Record<string, Choices>;
  /** The item's id. For a market's settings it is the market. */
  id: string;
  /** Parameters for files that are uploaded from this form. */
  upload: Record<string, string>;
}

export const ItemContext = createContext<ItemEditing | null>(null);

export interface WidgetProps<Kind extends Widget["kind"] = Widget["kind"]> {
  widget: Widget & { kind: Kind };
  path: Path;
  /** Said after the label, to tell a field from its twins in other languages. */
  suffix?: string | undefined;
  /** Another locale's text, which an empty field starts from. */
  borrowed?: string | undefined;
}

/** One value of the item in the form. */
export function useValue<Value>(path: Path) {
  const editing = use(ItemContext);
  if (!editing) throw new Error("A widget needs an item form around it");
  const name = path.join(".");
  return {
    ...editing,
    name,
    value: valueAt(editing.data, path) as Value,
    change: (value: Value) => editing.set(path, value),
    problem: own(editing.problems, name),
    hasProblemInside: Object.keys(editing.problems).some((other) => other.startsWith(`${name}.`)),
  };
}

export type ContainerProps = WidgetProps<"group" | "list" | "markets">;
export type Row = Record<string, unknown>;

/** A part's id is made once, and names its blocks from then on. */
export function blankRow({ fields }: ContainerProps["widget"]): Row {
  const blank = Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, structuredClone(field.blank)]));
  return "id" in blank ? { ...blank, id: Math.random().toString(36).slice(2, 8) } : blank;
}
