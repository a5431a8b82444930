import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { visibleText } from "./crawl.js";

export const importFixture = (name) => readFileSync(new URL(`../fixtures/imports/${name}`, import.meta.url));

/** Sends a file through an import's screen. Gives its status and words, and the HTML. */
export async function importThrough(site, path, content, fields = {}, as = "admin") {
  const { status, text } = await site.ask(`/en-EN/${path}`, {
    as,
    form: { file: new File([content], "a.csv"), step: "apply", ...fields },
  });
  return { says: `${status} ${visibleText(text.slice(text.indexOf("<main"))).replace(/\s+/g, " ")}`, html: text };
}

/** A workbook in which somebody has edited a part, by default the first sheet. */
export function edited(bytes, edit, part = "xl/worksheets/sheet1.xml") {
  const parts = unzipSync(bytes);
  return zipSync({ ...parts, [part]: strToU8(edit(strFromU8(parts[part]))) });
}
