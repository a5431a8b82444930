import extensions from "#site/extensions.ts";
import * as TYPES from "#site/types.ts";
import { keysOf, own } from "../collections.ts";
import { type ContentType, defineType } from "../content/declaration.ts";
import { found } from "../errors.ts";
import { type AddedValues, type TypeExtension, unusedFields, withExtension } from "../module/type-extension.ts";
import { type Permission, type Viewer, can } from "../permissions.ts";
import { withConfiguredRules } from "./rules.ts";

export type TypeName = keyof typeof TYPES;

/** The values of an item of a type. */
export type Data<Name extends TypeName = TypeName> = {
  [One in TypeName]: (typeof TYPES)[One] extends ContentType<infer Value>
    ? Value & AddedValues<typeof extensions, One>
    : never;
}[Name];

export interface ItemKey<Name extends TypeName = TypeName> {
  type: Name;
  id: string;
}

export const keyOf = ({ type, id }: { type: string; id: string }): string => `${type}/${id}`;

export const TYPE_NAMES = keysOf(TYPES);

const EXTENSIONS: readonly Partial<Record<string, TypeExtension>>[] = extensions;

const DECLARATIONS = new Map(
  Object.entries(TYPES).map(([name, declaration]) => {
    const added = EXTENSIONS.flatMap((ofModule) => ofModule[name] ?? []);
    const fields = unusedFields(name);
    if (Object.keys(fields).length > 0) added.push({ fields });
    const extended = added.reduce(withExtension, declaration as ContentType<unknown>);
    return [name, name === "rules" ? withConfiguredRules(extended) : extended];
  }),
);

/** Stands for a type whose module is switched off. Its items stay, and may turn up in a release or a list of uses. */
const SWITCHED_OFF = defineType({
  label: "fields.switchedOff",
  plural: "fields.switchedOff",
  readers: "staff",
  writers: "settings:manage",
  fields: {},
});

export function contentType<Name extends TypeName>(name: Name): ContentType<Data<Name>> {
  return (DECLARATIONS.get(name) ?? SWITCHED_OFF) as ContentType<Data<Name>>;
}

/** Narrows a list of items, or of anything else that names a type. */
export function ofType<Name extends TypeName>(name: Name) {
  return <Given extends { type: TypeName }>(given: Given): given is Given & { type: Name; data: Data<Name> } =>
    given.type === name;
}

/** The values that a fixed item has until someone saves it. */
export function defaultsOf<Name extends TypeName>(name: Name, id: string): Data<Name> {
  const { schema, fixed = {} } = contentType(name);
  return schema.parse(found(own(fixed, id)));
}

/** Settings are for those who may change them. All other content is for all who may read content. */
export function readPermission(name: TypeName): Permission {
  const { writers, staffReaders = "content:read" } = contentType(name);
  return writers === "settings:manage" ? writers : staffReaders;
}

/** Such a person may also pick and upload what their items need, whatever other content is closed to them. */
export const writesUrgentItems = (viewer: Viewer): boolean =>
  TYPE_NAMES.some((type) => contentType(type).urgent && can(viewer, contentType(type).writers));

/** The types whose items are part of the view of each item that uses them: files, and what a story stands within. */
export const SHOWN_WITH_USERS = TYPE_NAMES.filter(
  (type) => contentType(type).embedded ?? TYPE_NAMES.some((story) => contentType(story).story?.within?.type === type),
);

export const TYPES_WITH_FALLBACK = TYPE_NAMES.filter((type) => contentType(type).hasFallback);
