import type { Plugin } from "vite";
import { ROUTES } from "../domain/addresses/routes.ts";
import { mapValues } from "../domain/collections.ts";

/** The browser makes links and nothing else from the address table, so it gets the paths alone. */
export const routePaths: Plugin = {
  name: "route-paths",
  apply: "build",
  applyToEnvironment: ({ name }) => name === "client",
  load: {
    filter: { id: /domain\/addresses\/routes\.ts$/ },
    handler: () => `export const ROUTES = ${JSON.stringify(mapValues(ROUTES, ({ path }) => ({ path })))};`,
  },
};
