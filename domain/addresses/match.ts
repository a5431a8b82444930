import { keysOf } from "../collections.ts";
import type { TypeName } from "../content-types/index.ts";
import { ROUTES, type Route, type RouteName } from "./routes.ts";

/** The stored pages that forms and the consent banner link to. */
export const LEGAL_PAGES = ["datenschutz", "agb"];

export const routeNamed = (name: RouteName): Route => ({ ...ROUTES[name], name });

/** Another company's script may run only where anyone may read along: on no page with a token, a report or professionals' material. */
export const allowsAnalytics = ({ access, cached, allowsAnalytics: declared }: Route): boolean =>
  !access && (declared ?? cached ?? false);

/** No two routes share both their first segment and their length. */
const shapeOf = (segments: readonly string[]) => `${segments[0] ?? ""}/${Math.max(1, segments.length)}`;

/** Finds one of these routes by the segments after the locale. */
export function routeMatcher(routes: readonly Route[]): (segments: readonly string[]) => Route | undefined {
  const byShape = new Map(
    routes.flatMap((route) => {
      const segments = route.path.split("/");
      const spellings = route.path.endsWith("?") ? [segments, segments.slice(0, -1)] : [segments];
      return spellings.map((spelling) => [shapeOf(spelling), route] as const);
    }),
  );
  return (segments) => byShape.get(shapeOf(segments));
}

/** The table's routes, without the one for stored pages. */
export const NAMED_ROUTES = keysOf(ROUTES)
  .filter((name) => name !== "editorial")
  .map(routeNamed);

export const findRoute = routeMatcher(NAMED_ROUTES);

export const routeFor = (purpose: Route["purpose"]): Route | undefined =>
  NAMED_ROUTES.find((route) => route.purpose === purpose);

/** The route that shows the items of a type. */
export const routeOfType = (type: TypeName): Route | undefined => NAMED_ROUTES.find(({ item }) => item === type);

/** A file may serve several addresses, so the router knows a route by its path. */
export const routeIdOf = ({ name, path }: Route): string =>
  name === "editorial" ? ROUTES.editorial.path : path || name;
