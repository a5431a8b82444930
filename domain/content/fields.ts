import { z } from "zod";
import { isSafeLink, isSitePath } from "../addresses/links.ts";
import { mapValues, unique } from "../collections.ts";
import type { TypeName } from "../content-types/index.ts";
import { withoutInvisibles } from "../folding.ts";
import { DEFAULT_LOCALE, LOCALES, type Locale, MARKETS, type Market, type Translated, labelOf } from "../locales.ts";
import { MARKET_NAMES } from "../markets/names.ts";
import type { Message, MessageId } from "../messages.ts";
import { orElse } from "../validation.ts";
import type { Audience } from "../view/audience.ts";

interface Option {
  value: string;
  label: Message;
  /** What an item shows with this choice, so that a form can say what another would hide. */
  shows?: MessageId[];
}

export const MEDIA_KINDS = {
  image: "errors.aPicture",
  document: "errors.aPdf",
  video: "errors.aVideo",
  font: "errors.aFont",
} as const;

export type MediaKind = keyof typeof MEDIA_KINDS;
type LineInput = "text" | "multiline" | "link" | "email" | "date" | "time" | "colour" | "id";

/** How a field is edited and walked. It is plain data, so the edit form gets it from its loader. */
export type Widget = Options & { label: Message; blank: unknown } & (
    | { kind: "line"; input: LineInput }
    | { kind: "html" | "number" | "money" | "flag" | "hidden" | "codes" }
    | { kind: "choice" | "choices"; options: Option[] }
    | { kind: "file"; accept: MediaKind; audience?: Audience }
    | { kind: "relation" | "relations"; to: TypeName; only?: string }
    | { kind: "translated"; of: Widget; perMarket?: boolean }
    | { kind: "group" | "list" | "markets"; fields: Record<string, Widget> }
  );

export type RelationWidget = Widget & { kind: "relation" | "relations" };
export type GroupWidget = Widget & { kind: "group" };

export interface Field<Value = unknown> {
  schema: z.ZodType<Value>;
  widget: Widget;
  /** The schema for a draft, in which what is required may be blank. It is made when first needed. */
  lenient?: () => z.ZodType;
}

export type Shape = Record<string, Field>;
export type DataOf<Fields extends Shape> = { [Name in keyof Fields]: z.output<Fields[Name]["schema"]> };

interface Panel {
  label: MessageId;
  isFolded?: true;
}

/** Begins a panel of the form with a field. */
export function inPanel<Given extends Field>(label: MessageId, first: Given, isFolded?: "folded"): Given {
  return { ...first, widget: { ...first.widget, panel: { label, ...(isFolded && { isFolded: true }) } } };
}

interface Options {
  required?: boolean;
  hint?: Message;
  /** In the form, this field begins a panel, which holds the fields up to the next. */
  panel?: Panel;
  /** The form shows the field only while the `kind` beside it is one of these. */
  shownFor?: string[];
  /** Its input is the one that a module gives under this name in the slot `inputs`. */
  customInput?: string;
  /** A link that often leads to something of this site, so its field offers a search. */
  isOfThisSite?: true;
  /** A list of marks, which two edits may both add to and take from. */
  isSet?: true;
  /** It holds an address that has been given up, so it uses nothing. */
  isOldAddress?: true;
  /** Only professionals read it, so files that are uploaded into it are closed to others. */
  closed?: true;
  /** A rich text that can hold videos and the cards of other items. */
  takesEmbeds?: true;
  /** Staff alone see it, so a change of it needs no sign-off. */
  isInternal?: true;
  /** A line or codes by whose values its list can be filtered, if it is a column. */
  isFilter?: true;
  /** Of a list: what one of its rows is called. */
  row?: MessageId;
  /** The form puts it on one line with the field before it. */
  standsBeside?: true;
  /** It tells a patient how to take a medicine, so a translation of an older source is hidden. */
  isDirections?: true;
}

export const LONGEST_HTML = 200_000;

export const ID = /^[a-z0-9][a-z0-9_-]{0,79}$/;

const id = z.string().refine((value) => ID.test(value), orElse("errors.badId"));

/** A missing value is the widget's blank, and is checked like any other. */
function field<Value>(schema: z.ZodType<Value>, widget: Widget, lenient?: () => z.ZodType): Field<Value> {
  const orBlank = <Parsed>(given: z.ZodType<Parsed>) => given.prefault(() => structuredClone(widget.blank) as never);
  const isBlank = (value: unknown) => JSON.stringify(value) === JSON.stringify(widget.blank);
  const optional = () => z.union([z.custom(isBlank), schema]);
  const forDraft = lenient ?? (widget.required ? optional : undefined);
  return { schema: orBlank(schema), widget, ...(forDraft && { lenient: () => orBlank(forDraft()) }) };
}

export const lenientSchemaOf = (one: Field): z.ZodType => one.lenient?.() ?? one.schema;

const FORMATS: Partial<Record<LineInput, [(value: string) => boolean, MessageId]>> = {
  link: [isSafeLink, "errors.badLink"],
  email: [(value) => z.email().safeParse(value).success, "problems.email"],
  date: [(value) => z.iso.date().safeParse(value).success, "errors.badDate"],
  time: [
    (value) => /T\d\d:\d\d$/.test(value) && z.iso.datetime({ local: true }).safeParse(value).success,
    "errors.badDateTime",
  ],
  colour: [(value) => /^#[0-9a-f]{6}$/i.test(value), "errors.badColour"],
  id: [(value) => ID.test(value), "errors.badId"],
};

export function line(
  label: Message,
  { input = "text", ...options }: Options & { input?: LineInput } = {},
): Field<string> {
  const [isValid, reason] = FORMATS[input] ?? [() => true];
  const schema = z
    .string()
    .overwrite((value) => (input === "multiline" ? value : value.replace(/\p{Cc}+/gu, " ")))
    .overwrite((value) => (input === "text" || input === "multiline" ? value : withoutInvisibles(value)))
    .trim()
    .normalize()
    .min(options.required ? 1 : 0)
    .max(input === "multiline" ? 20_000 : 2000)
    .refine((value) => value === "" || isValid(value), reason);
  return field(schema, { kind: "line", input, label, blank: "", ...options });
}

/** Rich text. The write path sanitises it. */
export function html(label: Message, options: Options = {}): Field<string> {
  return field(z.string().trim().normalize().max(LONGEST_HTML), { kind: "html", label, blank: "", ...options });
}

export function number(
  label: Message,
  { min = 0, max = 1e9, startsAt = min, ...options }: Options & { min?: number; max?: number; startsAt?: number } = {},
) {
  return field(z.number().min(min).max(max), {
    kind: "number",
    label,
    blank: options.required ? null : startsAt,
    ...options,
  });
}

/** Integer cents, or null for no price. */
export function money(label: Message, options: Options = {}): Field<number | null> {
  return field(z.int().min(0).max(1e8).nullable(), { kind: "money", label, blank: null, ...options });
}

export function flag(label: Message, options: Options = {}): Field<boolean> {
  return field(z.boolean(), { kind: "flag", label, blank: false, ...options });
}

/** Short codes, such as batch numbers. */
export function codes(label: Message, options: Options = {}): Field<string[]> {
  const code = z
    .string()
    .overwrite((value) => withoutInvisibles(value).replace(/[\s\p{Cc}]+/gu, " "))
    .trim()
    .max(60);
  const schema = z
    .array(code)
    .max(500)
    .overwrite((all) => unique(all.filter(Boolean)));
  return field(schema, { kind: "codes", label, blank: [], ...options });
}

/** A value that the program sets, and the form carries along unseen. */
export function hidden<Value>(schema: z.ZodType<Value>, blank: Value): Field<Value> {
  return field(schema, { kind: "hidden", label: { text: "" }, blank });
}

export function staleMarks(): Field<string[] | undefined> {
  const schema = z.array(z.string().max(20)).max(10_000).optional();
  return { schema, widget: { kind: "hidden", label: { text: "" }, blank: undefined, isSet: true } };
}

function optionsOf<Value extends string>(labels: Record<Value, Message>) {
  const options = Object.entries<Message>(labels).map(([value, label]) => ({ value, label }));
  return { options, schema: z.enum(Object.keys(labels) as Value[]) as z.ZodType<Value> };
}

export function choice<Value extends string>(
  label: Message,
  labels: Record<Value, Message>,
  { shows, ...rest }: Options & { shows?: (value: Value) => MessageId[] } = {},
): Field<Value> {
  const { options: plain, schema } = optionsOf(labels);
  const options = shows ? plain.map((option) => ({ ...option, shows: shows(option.value as Value) })) : plain;
  return field(schema, { kind: "choice", label, options, blank: options[0]?.value, ...rest });
}

function choices<Value extends string>(label: Message, labels: Record<Value, Message>, blank: Value[], rest: Options) {
  const { options, schema } = optionsOf(labels);
  const several = z
    .array(schema)
    .min(rest.required ? 1 : 0)
    .max(options.length);
  return field(several, { kind: "choices", label, options, blank, ...rest });
}

/** All are ticked at first, unless choosing is `required`. */
export function markets(options: Options = {}): Field<Market[]> {
  return choices("fields.markets", MARKET_NAMES, options.required ? [] : [...MARKETS], {
    ...(!options.required && { customInput: "where" }),
    ...options,
  });
}

/** None is ticked at first. */
export function someMarkets(label: Message, options: Options = {}): Field<Market[]> {
  return choices(label, MARKET_NAMES, [], options);
}

export const localeLabels = Object.fromEntries(LOCALES.map((one) => [one, { text: labelOf(one) }])) as Record<
  Locale,
  Message
>;

export function locales(label: Message, options: Options = {}): Field<Locale[]> {
  return choices(label, localeLabels, [], options);
}

/** A static path, or `/media/{id}` for a file in the media library. With an `audience`, the file must have that one. */
export function file(
  label: Message,
  accept: MediaKind,
  options: Options & { audience?: Audience } = {},
): Field<string> {
  const schema = z
    .string()
    .min(options.required ? 1 : 0)
    .max(300)
    .refine((path) => path === "" || isSitePath(path), orElse("errors.chooseFile"));
  return field(schema, { kind: "file", accept, label, blank: "", ...options });
}

/** `only` narrows the picker to items of one `kind`. */
export function relation(label: Message, to: TypeName, options: Options & { only?: string } = {}): Field<string> {
  const schema = options.required ? z.string().min(1).pipe(id) : z.union([z.literal(""), id]);
  return field(schema, { kind: "relation", to, label, blank: "", ...options });
}

export function relations(label: Message, to: TypeName, options: Options & { only?: string } = {}): Field<string[]> {
  return field(z.array(id).max(200), { kind: "relations", to, label, blank: [], ...options });
}

/** A text for each locale. With `perMarket` it is a market's fact, offered in that market's locales alone. */
export function translated(
  of: Field<string>,
  options: Pick<Options, "required" | "shownFor" | "isDirections" | "standsBeside"> & { perMarket?: boolean } = {},
): Field<Translated> {
  const anyLocales = z
    .partialRecord(z.enum(LOCALES), of.schema)
    .overwrite((translations) => Object.fromEntries(Object.entries(translations).filter(([, value]) => value)));
  const schema = anyLocales.refine((translations) => !options.required || translations[DEFAULT_LOCALE], {
    path: [DEFAULT_LOCALE],
    ...orElse("errors.defaultLocaleRequired"),
  });
  return field(
    schema,
    { kind: "translated", of: of.widget, label: of.widget.label, blank: {}, ...options },
    () => anyLocales,
  );
}

function parts<Fields extends Shape>(shape: Fields) {
  const entries = Object.entries(shape);
  return {
    schema: z.object(Object.fromEntries(entries.map(([name, one]) => [name, one.schema]))) as unknown as z.ZodType<
      DataOf<Fields>
    >,
    lenient: () => z.object(mapValues(shape, lenientSchemaOf)),
    fields: Object.fromEntries(entries.map(([name, one]) => [name, one.widget])),
    blank: Object.fromEntries(entries.map(([name, one]) => [name, one.widget.blank])),
  };
}

export function group<Fields extends Shape>(label: Message, shape: Fields, options: Options = {}) {
  const { schema, lenient, fields, blank } = parts(shape);
  const widget: GroupWidget = { kind: "group", label, fields, blank, ...options };
  return { ...field(schema, widget, lenient), widget };
}

export function list<Fields extends Shape>(
  label: Message,
  shape: Fields,
  { max = 100, ...options }: Options & { max?: number } = {},
) {
  const { schema, lenient, fields } = parts(shape);
  return field(z.array(schema).max(max), { kind: "list", label, fields, blank: [], ...options }, () =>
    z.array(lenient()).max(max),
  );
}

/** Facts that each market has for itself, and that never fall back. A market without them is left out. */
export function perMarket<Fields extends Shape>(
  label: Message,
  shape: Fields,
): Field<Partial<Record<Market, DataOf<Fields>>>> {
  const { schema, lenient, fields } = parts(shape);
  return field(z.partialRecord(z.enum(MARKETS), schema), { kind: "markets", label, fields, blank: {} }, () =>
    z.partialRecord(z.enum(MARKETS), lenient()),
  );
}
