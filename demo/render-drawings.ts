import { globSync } from "node:fs";
import sharp from "sharp";
import { drawingWidths, renditionOf } from "#domain/pictures.ts";

// `npm run drawings` renders the demo's SVG drawings. The results are committed, since labels depend on the machine's fonts.

for (const file of globSync("public/demo/*/*.svg")) {
  for (const width of drawingWidths(file.slice("public".length)))
    await sharp(file, { density: 144 })
      .resize({ width })
      .webp({ quality: 62, alphaQuality: 40, effort: 6 })
      .toFile(renditionOf(file, width));
}
