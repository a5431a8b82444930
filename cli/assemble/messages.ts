import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isRecord } from "#domain/is-record.ts";

type Tree = Record<string, unknown>;

/** Those of the back office, which every site has. */
const STAFF_LANGUAGES = ["de", "en", "it"];

function mergeInto(target: Tree, source: Tree): Tree {
  for (const [key, value] of Object.entries(source)) {
    const present = target[key];
    target[key] = isRecord(present) && isRecord(value) ? mergeInto(present, value) : value;
  }
  return target;
}

function read(folders: string[], languages: string[]): Tree {
  const files = languages.flatMap((language) => folders.map((folder) => join(folder, "messages", `${language}.json`)));
  return files.filter(existsSync).reduce((all, file) => mergeInto(all, JSON.parse(readFileSync(file, "utf8"))), {});
}

/**
 * A later folder's wording replaces an earlier one's. Every language falls back on English, and the type of the ids
 * follows German, so these two get each message that the project has in any language.
 */
export function messageFiles(ours: string[], own: string[], siteLanguages: string[]): [string, string][] {
  const languages = [...new Set([...STAFF_LANGUAGES, ...siteLanguages])];
  const catalogues = languages.map((language): [string, string] => {
    const lastResort = language === "de" || language === "en" ? read(own, [...languages.toReversed(), "en"]) : {};
    return [`messages/${language}.json`, JSON.stringify(mergeInto(lastResort, read([...ours, ...own], [language])))];
  });
  // A language is parsed when first needed, which spares a new isolate all but one or two.
  const getters = catalogues.map(
    ([file, json], at) =>
      `get ${languages[at]}(): typeof import("./${file}") { return (parsed[${at}] ??= JSON.parse(${JSON.stringify(json)})) as never; }`,
  );
  const index = `const parsed: unknown[] = [];\nexport default {\n${getters.join(",\n")}\n};`;
  const known = read(ours, ["en"]);
  const ownGroups = Object.keys(read(own, languages)).filter((group) => !(group in known));
  return [...catalogues, ["messages.ts", index], ["own-groups.json", JSON.stringify(ownGroups)]];
}
