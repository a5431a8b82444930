import { readFile, writeFile } from "node:fs/promises";
import subsetFont from "subset-font";

// `npm run fonts` makes the files in app/ui/fonts from Fontsource's Latin ones. They keep every character,
// and lose the weights that the stylesheet does not use: most of a variable font's size.

const WEIGHTS = { newsreader: 420, fraunces: 420, "source-sans-3": { min: 400, max: 620 } };

const EVERY_CHARACTER = Array.from({ length: 0xd7ff }, (_, code) => String.fromCodePoint(code + 1)).join("");

for (const [family, wght] of Object.entries(WEIGHTS)) {
  const source = import.meta.resolve(`@fontsource-variable/${family}/files/${family}-latin-wght-normal.woff2`);
  const options = { targetFormat: "woff2", variationAxes: { wght } } as const;
  await writeFile(
    `app/ui/fonts/${family}.woff2`,
    await subsetFont(await readFile(new URL(source)), EVERY_CHARACTER, options),
  );
}
