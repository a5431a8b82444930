import { keysOf, own } from "../collections.ts";
import type { ContentType } from "../content/declaration.ts";
import { found } from "../errors.ts";
import type { Permission } from "../permissions.ts";
import * as TYPES from "./all.ts";

export type TypeName = keyof typeof TYPES;

/** The values of an item of a type. */
export type Data<Name extends TypeName = TypeName> = {
  [One in TypeName]: (typeof TYPES)[One] extends ContentType<infer Value> ? Value : never;
}[Name];

export interface ItemKey<Name extends TypeName = TypeName> {
  type: Name;
  id: string;
}

export const keyOf = ({ type, id }: { type: string; id: string }): string => `${type}/${id}`;

export const TYPE_NAMES = keysOf(TYPES);

export function contentType<Name extends TypeName>(name: Name): ContentType<Data<Name>> {
  const declarations: { [One in TypeName]: ContentType<Data<One>> } = TYPES;
  return declarations[name];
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
