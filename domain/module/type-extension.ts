import { z } from "zod";
import unused from "#site/unused-fields.json" with { type: "json" };
import { type ContentType, type Problems, shapeOf } from "../content/declaration.ts";
import { type DataOf, type Field, inPanel, type Shape, hidden } from "../content/fields.ts";

/** What a module adds to a content type that is not its own. Its `extensions.ts` exports this under the type's name. */
export interface TypeExtension<Fields extends Shape = Shape> {
  fields: Fields;
  /** Those that visitors see, on the page of a product or story, in its search and its records. The others are for staff. */
  shown?: readonly string[];
  /** The form shows them before this field, or else last. */
  before?: string;
  /** For a type with fixed items: the values of these fields until someone saves others. */
  defaults?: Record<string, object>;
  /** As in a declaration. The type's own still hold. */
  check?(data: DataOf<Fields>, id: string): Problems;
  upgrade?(this: void, stored: Record<string, unknown>): Record<string, unknown>;
  /** For a type that has no page without this module. */
  address?(this: void, id: string): string;
}

export const extendType = <Fields extends Shape>(
  extension: TypeExtension<Fields> & { shown?: (keyof NoInfer<Fields>)[] },
): TypeExtension<Fields> => extension;

/** The values that a list of modules' extensions add under one name. */
export type AddedValues<Extensions, Name> = Extensions extends readonly [infer First, ...infer Rest]
  ? (First extends Record<Name & string, { fields: infer Fields extends Shape }> ? DataOf<Fields> : unknown) &
      AddedValues<Rest, Name>
  : unknown;

export function withExtension<Data>(type: ContentType<Data>, extension: TypeExtension): ContentType<Data> {
  const { before, defaults = {}, upgrade = (stored) => stored, address = type.address?.bind(type) } = extension;
  const fields = Object.entries(type.fields);
  const place = fields.findIndex(([name]) => name === before);
  // At the end of a form they would join its last panel, which may be folded and about something else.
  const needsPanel = place < 0 && fields.some(([, field]) => field.widget.panel);
  const added = Object.entries(extension.fields).map(([name, field], index): [string, Field] => [
    name,
    needsPanel && index === 0 && field.widget.kind !== "hidden" && !field.widget.panel
      ? inPanel("fields.furtherFields", field)
      : field,
  ]);
  const all = Object.fromEntries(fields.toSpliced(place < 0 ? fields.length : place, 0, ...added));
  return {
    ...type,
    ...(shapeOf(type, all) as Pick<ContentType<Data>, "fields" | "schema" | "widget">),
    ...(address && { address }),
    shown: [...(type.shown ?? []), ...(extension.shown ?? [])],
    ...(type.fixed && {
      fixed: Object.fromEntries(Object.entries(type.fixed).map(([id, values]) => [id, { ...values, ...defaults[id] }])),
    }),
    check: (data, id) => ({ ...type.check?.(data, id), ...extension.check?.(data as DataOf<Shape>, id) }),
    upgrade: (stored) => upgrade(type.upgrade?.(stored) ?? stored),
  };
}

/** Carries the values of a switched-off module's fields through forms and saves, unseen, so that they are there when it comes back. */
export function unusedFields(type: string): Shape {
  const names = (unused as { type: string; name: string }[]).filter((field) => field.type === type);
  return Object.fromEntries(names.map(({ name }) => [name, hidden(z.json().optional(), undefined)]));
}
