import { index, layout, prefix, route, type RouteConfig } from "@react-router/dev/routes";
import { CODE_ROUTES } from "#domain/addresses/code-routes.ts";
import { routeIdOf, routeNamed } from "#domain/addresses/match.ts";
import type { Route } from "#domain/addresses/routes.ts";
import { MANIFESTS } from "#domain/module/manifests.ts";
import folders from "#site/folders.json" with { type: "json" };

const MODULES = MANIFESTS.map((manifest, position) => ({ ...manifest, folder: String(folders[position]) }));

/** A module's own folder says what its routes are about, so their files leave out the first part of a name such as `accounts/apply`. */
function fileOf({ name, file, listsItems, download }: Route): string {
  const extension = download ? "ts" : "tsx";
  const owner = MODULES.find(({ routes = {} }) => name in routes);
  if (listsItems) return "routes/office/items.tsx";
  if (!owner) return `routes/${file ?? name}.${extension}`;
  return `${owner.folder}/routes/${file ?? name.replace(/^(?!office\/).*\//, "")}.${extension}`;
}

function entryOf(one: Route) {
  const id = routeIdOf(one);
  if (one.path === "") return index(fileOf(one), { id });
  // A stored page may stand below others.
  return route(one.name === "editorial" ? `${one.path}/*` : one.path, fileOf(one), { id });
}

const LAYOUTS = MODULES.flatMap(({ layout: own, folder }) => (own ? { ...own, file: `${folder}/${own.file}` } : []));

function layoutOf({ name, download }: Route): string {
  if (download) return "none";
  return name.startsWith("office/") ? "office" : (LAYOUTS.find((one) => name.startsWith(one.prefix))?.prefix ?? "site");
}

const routesIn = (wanted: string) =>
  [...CODE_ROUTES, routeNamed("editorial")].filter((one) => layoutOf(one) === wanted).map(entryOf);

export default prefix(":locale", [
  layout("layouts/site.tsx", [
    layout("layouts/errors.tsx", [
      ...routesIn("site"),
      ...LAYOUTS.map((one) => layout(one.file, { id: one.prefix }, routesIn(one.prefix))),
    ]),
  ]),
  layout("layouts/office.tsx", [layout("layouts/office-errors.tsx", routesIn("office"))]),
  ...routesIn("none"),
]) satisfies RouteConfig;
