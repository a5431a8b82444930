import { z } from "zod";
import { isSystemPath } from "../addresses/links.ts";
import { NAMED_ROUTES } from "../addresses/match.ts";
import { ROUTES } from "../addresses/routes.ts";
import { keysOf } from "../collections.ts";
import { defineType, type Problems } from "../content/declaration.ts";
import { hidden, line, translated } from "../content/fields.ts";
import { valueAt } from "../content/walk.ts";
import { LOCALES, type Translated } from "../locales.ts";
import { msg } from "../messages.ts";

/** The public routes that have no stored page to hold their own addresses. Those of items come first. */
const NAMEABLE = NAMED_ROUTES.flatMap(({ path, item, ownAddress }) =>
  // A head is a path's first segment, with its slash if more follows.
  ownAddress ? { path, item, field: ownAddress[0], label: ownAddress[1], shared: path.replace(/(?<=\/).*/, "") } : [],
).toSorted((one, other) => Number(!one.item) - Number(!other.item));

/** Those of them that an editor can link to. */
export const LINKED_ROUTES = NAMEABLE.filter(({ item }) => !item);

const RESERVED = new Set([
  ...Object.values(ROUTES).map(({ path }) => path.split("/")[0]),
  ...LOCALES.map((one) => one.toLowerCase()),
]);

/** Whether code answers at this first segment. */
export const isReserved = (name: string): boolean => RESERVED.has(name) || isSystemPath(`/${name}`);

/** Each own head that the setting gives a route, with the shared one. */
export function routeHeads(data: object) {
  return NAMEABLE.flatMap(({ field, shared }) => {
    const names = valueAt(data, [field]) as Translated;
    const slash = shared.endsWith("/") ? "/" : "";
    return keysOf(names).map((locale) => {
      const name = names[locale] ?? "";
      return { path: `${field}.${locale}`, locale, name, head: name + slash, shared };
    });
  });
}

const fields: object = Object.fromEntries(
  NAMEABLE.map(({ field, label, shared }) => [
    field,
    translated(line(label, { input: "id", hint: msg("fields.sharedAddress", { path: shared }) })),
  ]),
);

export const addresses = defineType({
  label: "fields.ownAddresses",
  plural: "fields.ownAddresses",
  readers: "public",
  writers: "content:write",
  screens: { list: "office/navigation", edit: "addresses-edit" },
  fixed: { addresses: {} },
  fields: { ...fields, former: hidden<Record<string, string>>(z.record(z.string(), z.string()), {}) },
  prepare(data, published) {
    const before = published ? routeHeads(published).map(({ head, shared }) => [head, shared] as const) : [];
    const present = new Set(routeHeads(data).map(({ head }) => head));
    const former = [...Object.entries(published?.former ?? {}), ...before].filter(([head]) => !present.has(head));
    return { ...data, former: Object.fromEntries(former) };
  },
  check(data) {
    const problems: Problems = {};
    const heads = routeHeads(data);
    for (const { path, name, head, shared } of heads) {
      const isTwice = heads.some((other) => other.head === head && other.shared !== shared);
      if (isTwice || (head !== shared && (isReserved(name) || name.endsWith("-edit"))))
        problems[path] = "errors.pathReserved";
    }
    return problems;
  },
  checkAgainst: {
    types: ["page"],
    from: "draft",
    check(data, { content }): Problems {
      const pages = content.all("page");
      const owners = new Map(
        pages.flatMap(({ id, data: { path, slug } }) => [path, ...Object.values(slug)].map((name) => [name, id])),
      );
      const taken = routeHeads(data).filter(({ head }) => owners.has(head));
      return Object.fromEntries(
        taken.map(({ path, name }) => [path, msg("errors.addressTaken", { name, owner: owners.get(name) })]),
      );
    },
  },
});
