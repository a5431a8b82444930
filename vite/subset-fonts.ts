import { readFile, writeFile } from "node:fs/promises";
import subsetFont from "subset-font";

// `npm run fonts` makes the files in app/ui/fonts from Fontsource's Latin ones. They keep every character,
// and lose the weights that the stylesheet does not use: most of a variable font's size.

/** A page loads a bold or italic file only if it has such text. Browsers make a serif's bold italic from its italic. */
const serif = (family: string) => [
  { family, file: family, style: "normal", wght: 420 },
  { family, file: `${family}-bold`, style: "normal", wght: 680 },
  { family, file: `${family}-italic`, style: "italic", wght: 420 },
];
const SANS = { family: "source-sans-3", wght: { min: 400, max: 620 } };
const FACES = [
  ...serif("newsreader"),
  ...serif("fraunces"),
  { ...SANS, file: "source-sans-3", style: "normal" },
  { ...SANS, file: "source-sans-3-italic", style: "italic" },
];

const EVERY_CHARACTER = Array.from({ length: 0xd7ff }, (_, code) => String.fromCodePoint(code + 1)).join("");

for (const { family, file, style, wght } of FACES) {
  const source = import.meta.resolve(`@fontsource-variable/${family}/files/${family}-latin-wght-${style}.woff2`);
  const options = { targetFormat: "woff2", variationAxes: { wght } } as const;
  await writeFile(
    `app/ui/fonts/${file}.woff2`,
    await subsetFont(await readFile(new URL(source)), EVERY_CHARACTER, options),
  );
}
