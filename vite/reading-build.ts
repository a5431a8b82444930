import { resolve } from "node:path";
import type { RouteConfigEntry } from "@react-router/dev/routes";
import type { Plugin } from "vite";
import routes from "../app/routes.ts";

const ID = "virtual:reading-build";
const APP = resolve(import.meta.dirname, "../app");

const specifierOf = (file: string) => JSON.stringify(resolve(APP, file).replaceAll("\\", "/"));

function linesOf(
  { file, id = file.replace(/\.tsx?$/, ""), path, index, children = [] }: RouteConfigEntry,
  parentId?: string,
): string[] {
  const line = `${JSON.stringify(id)}: { ...${JSON.stringify({ parentId, path, index })}, load: () => import(${specifierOf(file)}) }`;
  return [line, ...children.flatMap((child) => linesOf(child, id))];
}

/** The router's own build imports every route at once, the back office too. This one loads a route when it is first asked for. */
export const readingBuild: Plugin = {
  name: "reading-build",
  resolveId: { filter: { id: /^virtual:reading-build$/ }, handler: () => `\0${ID}` },
  load: {
    filter: { id: /virtual:reading-build$/ },
    handler: () => `
      import assets from "virtual:react-router/server-manifest";
      import { readingPages } from ${specifierOf("routing/reading-pages.server.tsx")};
      const routes = { ${linesOf({ file: "root.tsx", path: "", children: routes as RouteConfigEntry[] }).join(",\n")} };
      export default readingPages({ assets, routes });`,
  },
};
