import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { OUR_MODULES } from "#modules/all.ts";

test.each(OUR_MODULES)("%s names in its index.ts every field that it adds to another's type", async (name) => {
  const { default: manifest } = await import(`../../modules/${name}/index.ts`);
  const extensions = existsSync(`modules/${name}/extensions.ts`)
    ? await import(`../../modules/${name}/extensions.ts`)
    : {};
  const added = Object.entries(extensions).map(([type, { fields }]) => [type, Object.keys(fields)]);
  expect(manifest.addsFields ?? {}).toEqual(Object.fromEntries(added.filter(([, names]) => names.length > 0)));
});

test("plain Node loads every module's command, as `npm run dev`, the benchmark and a project's tests do", () => {
  const script = 'console.log((await (await import("#site/command.ts")).default()).length)';
  expect(Number(execFileSync(process.execPath, ["--input-type=module", "--eval", script]))).toBeGreaterThan(0);
});
