import { index, layout, prefix, route, type RouteConfig } from "@react-router/dev/routes";
import { CODE_ROUTES } from "#domain/addresses/code-routes.ts";
import { routeIdOf } from "#domain/addresses/match.ts";
import { type Route, routeNamed } from "#domain/addresses/routes.ts";

function entryOf(one: Route) {
  const { name, module = name, path, download } = one;
  const file = `routes/${module}.${download ? "ts" : "tsx"}`;
  const id = routeIdOf(one);
  if (path === "") return index(file, { id });
  // A stored page may stand below others.
  return route(name === "editorial" ? `${path}/*` : path, file, { id });
}

function layoutOf({ name, download }: Route): "none" | "office" | "professional" | "site" {
  if (download) return "none";
  return name.startsWith("office/") ? "office" : name.startsWith("professional/") ? "professional" : "site";
}

const routesIn = (wanted: ReturnType<typeof layoutOf>) =>
  [...CODE_ROUTES, routeNamed("editorial")].filter((one) => layoutOf(one) === wanted).map(entryOf);

export default prefix(":locale", [
  layout("layouts/site.tsx", [
    layout("layouts/errors.tsx", [...routesIn("site"), layout("layouts/professional.tsx", routesIn("professional"))]),
  ]),
  layout("layouts/office.tsx", [layout("layouts/office-errors.tsx", routesIn("office"))]),
  ...routesIn("none"),
]) satisfies RouteConfig;
