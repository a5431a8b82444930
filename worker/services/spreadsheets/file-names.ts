import { sql } from "drizzle-orm";
import { isSitePath } from "#domain/addresses/links.ts";
import type { ItemKey } from "#domain/content-types/index.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import { msg } from "#domain/messages.ts";
import { mediaIdOf, mediaLink } from "#domain/pictures.ts";
import type { Parsed } from "#domain/spreadsheets/cells.ts";
import { itemKeys } from "#worker/platform/content/items.ts";
import { listedItems, underKey } from "#worker/platform/content/listed.ts";
import { jsonList } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";

export interface FileNames {
  nameOf: (link: string) => string;
  find: (name: string) => Parsed<string>;
}

const comparable = (name: string) => name.normalize().toLowerCase();

/** Spreadsheet rows name their pictures by file name. Where two files share one, the link stands in. This knows the given files and names. */
export async function fileNames(env: Env, files: readonly ItemKey[], names: readonly string[]): Promise<FileNames> {
  const key = INDEX.declared("media", "fileName");
  const namesOfFiles = sql`select value from item_index indexed by item_index_item where (type, id) in ${itemKeys(files)} and key = ${key}`;
  const wanted = sql`${namesOfFiles} union select value from ${jsonList(names.map((name) => comparable(name.slice(name.lastIndexOf("/") + 1))))}`;
  const media =
    files.length + names.length > 0
      ? await listedItems<"media">(
          env,
          sql`select items.rowid from ${underKey(key)} and not binned and entry.value in (${wanted})`,
        )
      : [];

  const byName = Map.groupBy(media, ({ data }) => comparable(data.fileName));
  const unambiguous = new Map(
    [...byName.values()].flatMap(([only, other]) => (only && !other ? [[only.id, only.data.fileName] as const] : [])),
  );
  return {
    nameOf: (link) => unambiguous.get(mediaIdOf(link) ?? "") ?? link,
    find(name) {
      const builtIn = media.find(({ data }) => data.builtIn === name);
      if (isSitePath(name)) return { value: builtIn ? mediaLink(builtIn.id) : name };
      const [only, other] = byName.get(comparable(name)) ?? [];
      if (only && !other) return { value: mediaLink(only.id) };
      return { problem: msg(only ? "errors.fileNameAmbiguous" : "errors.fileNotInLibrary", { name }) };
    },
  };
}
