import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import config from "../../offizin.config.ts";

test.each(config.modules)("%s names in its index.ts every field that it adds to another's type", async (name) => {
  const { default: manifest } = await import(`../../modules/${name}/index.ts`);
  const extensions = existsSync(`modules/${name}/extensions.ts`)
    ? await import(`../../modules/${name}/extensions.ts`)
    : {};
  const added = Object.entries(extensions).map(([type, { fields }]) => [type, Object.keys(fields)]);
  expect(manifest.addsFields ?? {}).toEqual(Object.fromEntries(added.filter(([, names]) => names.length > 0)));
});
