import { z } from "zod";
import { isSafeLink, isSitePath } from "../links.ts";
import { LOCALES, MARKETS, labelOf, type Locale, type Market, type Translated } from "../locales.ts";
import { MARKET_NAMES } from "../market-names.ts";
import { said, type Said } from "../refusal.ts";
import { because } from "../validation.ts";

interface Option {
  value: string;
  label: Said;
}

export type MediaKind = "image" | "document" | "video";
type LineInput = "text" | "multiline" | "link" | "email" | "date" | "time" | "colour" | "id";

/** How a field is edited and walked. It is plain data, so the edit form gets it from its loader. */
export type Widget = Options & { label: Said; blank: unknown } & (
    | { kind: "line"; input: LineInput }
    | { kind: "html" | "number" | "money" | "flag" | "hidden" }
    | { kind: "choice" | "choices"; options: Option[] }
    | { kind: "file"; accept: MediaKind }
    | { kind: "relation" | "relations"; to: string; only?: string }
    | { kind: "translated"; of: Widget; perMarket?: boolean }
    | { kind: "group" | "list" | "markets"; fields: Record<string, Widget> }
  );

export interface Field<Value = unknown> {
  schema: z.ZodType<Value>;
  widget: Widget;
}

export type Shape = Record<string, Field>;
export type DataOf<Fields extends Shape> = { [Name in keyof Fields]: z.output<Fields[Name]["schema"]> };

interface Options {
  required?: boolean;
  hint?: Said;
  /** The form shows the field only while the `kind` beside it is one of these. */
  shownFor?: string[];
}

export const ID = /^[a-z0-9][a-z0-9_-]{0,79}$/;
const BAD_ID = because("Nur Kleinbuchstaben, Ziffern, - und _.", "Only lower-case letters, digits, - and _.");
const id = z.string().refine((value) => ID.test(value), BAD_ID);

/** A missing value is the widget's blank, and is checked like any other. */
function field<Value>(schema: z.ZodType<Value>, widget: Widget): Field<Value> {
  return { schema: schema.prefault(() => structuredClone(widget.blank) as never), widget };
}

const FORMATS: Partial<Record<LineInput, [(value: string) => boolean, { params: Said }]>> = {
  link: [
    isSafeLink,
    because("Ein Link beginnt mit /, https://, mailto: oder tel:.", "A link starts with /, https://, mailto: or tel:."),
  ],
  email: [
    (value) => z.email().safeParse(value).success,
    because("Das ist keine E-Mail-Adresse.", "This is no e-mail address."),
  ],
  date: [
    (value) => z.iso.date().safeParse(value).success,
    because("Das ist kein Datum.", "This is no date (YYYY-MM-DD)."),
  ],
  time: [
    (value) => /T\d\d:\d\d$/.test(value) && z.iso.datetime({ local: true }).safeParse(value).success,
    because("Datum und Uhrzeit fehlen.", "This is no date and time (YYYY-MM-DDTHH:MM)."),
  ],
  colour: [
    (value) => /^#[0-9a-f]{6}$/i.test(value),
    because("Eine Farbe hat die Form #24452f.", "A colour looks like #24452f."),
  ],
  id: [(value) => ID.test(value), BAD_ID],
};

export function line(label: Said, { input = "text", ...options }: Options & { input?: LineInput } = {}): Field<string> {
  const [isValid, reason] = FORMATS[input] ?? [() => true];
  const schema = z
    .string()
    .overwrite((value) => (input === "multiline" ? value : value.replace(/\p{Cc}+/gu, " ")))
    .trim()
    .normalize()
    .min(options.required ? 1 : 0)
    .max(input === "multiline" ? 20_000 : 2000)
    .refine((value) => value === "" || isValid(value), reason);
  return field(schema, { kind: "line", input, label, blank: "", ...options });
}

/** Rich text. The write path sanitises it. */
export function html(label: Said, options: Options = {}): Field<string> {
  return field(z.string().trim().normalize().max(200_000), { kind: "html", label, blank: "", ...options });
}

export function number(label: Said, { min = 0, max = 1e9, ...options }: Options & { min?: number; max?: number } = {}) {
  return field(z.number().min(min).max(max), {
    kind: "number",
    label,
    blank: options.required ? null : min,
    ...options,
  });
}

/** Integer cents, or null for no price. */
export function money(label: Said, options: Options = {}): Field<number | null> {
  return field(z.int().min(0).max(1e8).nullable(), { kind: "money", label, blank: null, ...options });
}

export function flag(label: Said, options: Options = {}): Field<boolean> {
  return field(z.boolean(), { kind: "flag", label, blank: false, ...options });
}

/** A value that the program sets, and the form carries along unseen. */
export function hidden<Value>(schema: z.ZodType<Value>, blank: Value): Field<Value> {
  return field(schema, { kind: "hidden", label: said("", ""), blank });
}

function optionsOf<Value extends string>(labels: Record<Value, Said>) {
  const options = Object.entries<Said>(labels).map(([value, label]) => ({ value, label }));
  return { options, schema: z.enum(Object.keys(labels) as Value[]) as z.ZodType<Value> };
}

export function choice<Value extends string>(
  label: Said,
  labels: Record<Value, Said>,
  rest: Options = {},
): Field<Value> {
  const { options, schema } = optionsOf(labels);
  return field(schema, { kind: "choice", label, options, blank: options[0]?.value, ...rest });
}

function choices<Value extends string>(label: Said, labels: Record<Value, Said>, blank: Value[], rest: Options) {
  const { options, schema } = optionsOf(labels);
  const several = z
    .array(schema)
    .min(rest.required ? 1 : 0)
    .max(options.length);
  return field(several, { kind: "choices", label, options, blank, ...rest });
}

export function markets(): Field<Market[]> {
  return choices(said("Märkte", "Markets"), MARKET_NAMES, [...MARKETS], {});
}

export function locales(label: Said, options: Options = {}): Field<Locale[]> {
  const labels = Object.fromEntries(LOCALES.map((locale) => [locale, said(labelOf(locale), labelOf(locale))]));
  return choices(label, labels as Record<Locale, Said>, [], options);
}

/** A static path, or `/media/{id}` for a file in the media library. */
export function file(label: Said, accept: MediaKind, options: Options = {}): Field<string> {
  const schema = z
    .string()
    .min(options.required ? 1 : 0)
    .max(300)
    .refine(
      (path) => path === "" || isSitePath(path),
      because("Bitte eine Datei wählen.", "Choose a file of this site."),
    );
  return field(schema, { kind: "file", accept, label, blank: "", ...options });
}

/** `only` narrows the picker to items of one `kind`. */
export function relation(label: Said, to: string, options: Options & { only?: string } = {}): Field<string> {
  const schema = options.required ? z.string().min(1).pipe(id) : z.union([z.literal(""), id]);
  return field(schema, { kind: "relation", to, label, blank: "", ...options });
}

export function relations(label: Said, to: string, options: Options & { only?: string } = {}): Field<string[]> {
  return field(z.array(id).max(200), { kind: "relations", to, label, blank: [], ...options });
}

/** Wording by locale. With `perMarket` it is a market's fact, offered in that market's locales alone. */
export function translated(
  of: Field<string>,
  options: { required?: boolean; perMarket?: boolean } = {},
): Field<Translated> {
  const schema = z
    .partialRecord(z.enum(LOCALES), of.schema)
    .overwrite((wording) => Object.fromEntries(Object.entries(wording).filter(([, value]) => value)))
    .refine((wording) => !options.required || wording["de-DE"], {
      path: ["de-DE"],
      ...because(
        "Bitte ausfüllen: alle Sprachen fallen hierauf zurück.",
        "This is required: every language falls back on it.",
      ),
    });
  return field(schema, { kind: "translated", of: of.widget, label: of.widget.label, blank: {}, ...options });
}

function parts<Fields extends Shape>(shape: Fields) {
  const entries = Object.entries(shape);
  return {
    schema: z.object(Object.fromEntries(entries.map(([name, one]) => [name, one.schema]))) as unknown as z.ZodType<
      DataOf<Fields>
    >,
    fields: Object.fromEntries(entries.map(([name, one]) => [name, one.widget])),
    blank: Object.fromEntries(entries.map(([name, one]) => [name, one.widget.blank])),
  };
}

export function group<Fields extends Shape>(label: Said, shape: Fields, options: Options = {}): Field<DataOf<Fields>> {
  const { schema, fields, blank } = parts(shape);
  return field(schema, { kind: "group", label, fields, blank, ...options });
}

export function list<Fields extends Shape>(
  label: Said,
  shape: Fields,
  { max = 100, ...options }: Options & { max?: number } = {},
) {
  const { schema, fields } = parts(shape);
  return field(z.array(schema).max(max), { kind: "list", label, fields, blank: [], ...options });
}

/** Facts that each market has for itself, and that never fall back. A market without them is left out. */
export function perMarket<Fields extends Shape>(
  label: Said,
  shape: Fields,
): Field<Partial<Record<Market, DataOf<Fields>>>> {
  const { schema, fields } = parts(shape);
  return field(z.partialRecord(z.enum(MARKETS), schema), { kind: "markets", label, fields, blank: {} });
}
