import type { z } from "zod";
import type { Permission } from "../permissions.ts";
import type { Said } from "../refusal.ts";
import { group, type DataOf, type Shape, type Widget } from "./fields.ts";

/** Problems by the dotted path of their field. */
export type Problems = Record<string, Said>;

interface Traits<Data> {
  label: Said;
  plural: Said;
  /** Who sees published items on the site. `staff` types never enter a bundle. */
  readers: "public" | "professional" | "staff";
  writers: Permission;
  /** Its screens in the back office. Types without them are edited in place, and an `unlisted` one is reached from there. */
  screens?: { list: string; edit: string; unlisted?: true };
  /** The field that names an item. */
  title: string;
  /** Further fields that its list shows. A choice among them is also a filter. */
  columns?: string[];
  /** A type with fixed items has exactly these, with these values until someone saves others. */
  fixed?: Record<string, object>;
  /** Ids of items that the site cannot do without. */
  essential?: string[];
  /** Where an item shows on the site, after the locale. */
  address?(id: string, data: Data): string;
  /** Derives values before saving, given the published ones. */
  prepare?(data: Data, published: Data | undefined): Data;
  /** Rules that span fields. They hold for drafts too. */
  check?(data: Data, id: string): Problems;
}

export interface ContentType<Data = unknown> extends Traits<Data> {
  schema: z.ZodType<Data>;
  widget: Widget & { kind: "group" };
}

/** Validation, forms, lists, import, export and the API all derive from this one declaration. */
export function defineType<Fields extends Shape>({
  fields,
  ...traits
}: { fields: Fields } & Traits<NoInfer<DataOf<Fields>>>): ContentType<DataOf<Fields>> {
  const { schema, widget } = group(traits.label, fields);
  return { ...traits, schema, widget: widget as Widget & { kind: "group" } };
}
