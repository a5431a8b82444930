import { keysOf } from "../collections.ts";
import { type Route, routeNamed, ROUTES } from "./routes.ts";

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

/** A module may serve several addresses, so the router knows a route by its path. */
export const routeIdOf = ({ name, path }: Route): string =>
  name === "editorial" ? ROUTES.editorial.path : path || name;
