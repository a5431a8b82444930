import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";

// A new isolate compiles every file that its first page imports, so one careless import slows most visits to a quiet site.

const chunks = new Map(
  globSync("build/server/assets/*.js.map").map((map) => [
    basename(map, ".map"),
    { sources: JSON.parse(readFileSync(map, "utf8")).sources, code: readFileSync(map.slice(0, -4), "utf8") },
  ]),
);

/** The source files in the chunk that holds `file`, and in all that it imports at once. */
function loadedWith(file) {
  const names = new Set(
    [...chunks.keys()].filter((name) => chunks.get(name).sources.some((one) => one.endsWith(file))),
  );
  for (const name of names)
    for (const [, imported] of chunks.get(name)?.code.matchAll(/(?:from|import)"\.\/([^"]+)"/g) ?? [])
      names.add(imported);
  return [...names].flatMap((name) => chunks.get(name)?.sources ?? []);
}

const FOR_STAFF = /services\/content\/(write|plan)\.ts|node_modules\/(sanitize-html|htmlparser2|papaparse|fflate)\//;

test.each([
  "worker/edge/router.ts",
  "app/root.tsx",
  "app/layouts/site.tsx",
  "app/routes/editorial.tsx",
  "modules/catalogue/routes/product.tsx",
  "modules/magazine/routes/article.tsx",
])("%s loads neither the write path nor the readers of HTML and spreadsheets", (file) => {
  const loaded = loadedWith(file);
  expect(loaded).toContainEqual(expect.stringContaining("node_modules/zod/"));
  expect(loaded.filter((source) => FOR_STAFF.test(source))).toEqual([]);
});
