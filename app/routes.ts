import { index, layout, prefix, route, type RouteConfig } from "@react-router/dev/routes";
import { CODE_ROUTES } from "#domain/addresses/code-routes.ts";
import { type Route, routeNamed } from "#domain/addresses/routes.ts";

/** A module may serve several addresses, so the router knows a route by its path. */
function entryOf({ name, module = name, path, download }: Route) {
  const file = `routes/${module}.${download ? "ts" : "tsx"}`;
  return path === "" ? index(file, { id: name }) : route(path, file, { id: path });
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
