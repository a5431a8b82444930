import { sql } from "drizzle-orm";
import { LINKED_ROUTES } from "#domain/content-types/addresses.ts";
import { contentType, type ItemKey, TYPE_NAMES } from "#domain/content-types/index.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import { matcher } from "#domain/folding.ts";
import { LIMITS } from "#domain/limits.ts";
import type { Translator } from "#domain/messages.ts";
import { can, requirePermission } from "#domain/permissions.ts";
import { mediaLink } from "#domain/pictures.ts";
import { wordsIn } from "#domain/search/words.ts";
import { itemOf } from "#worker/platform/content/items.ts";
import { hasIndexEntry, listedByKey } from "#worker/platform/content/listed.ts";
import { jsonList, rowsOf } from "#worker/platform/database.ts";
import { titleFor } from "../content/titles.ts";
import type { AppContext } from "../context.ts";

export interface LinkChoice {
  /** The address that all locales share, and that outlasts any renaming. */
  link: string;
  title: string;
  kind: string;
}

const OFFERED = 8;

const LINKED_TYPES = TYPE_NAMES.filter((type) => type === "media" || "slug" in contentType(type).widget.fields);

/** Whatever has an address, and files, by their titles. Reviewers find only what is published. */
export async function findLinkChoices(context: AppContext, query: string, t: Translator): Promise<LinkChoice[]> {
  const { env, viewer } = context;
  requirePermission(viewer, "texts:write");
  const words = wordsIn(query.slice(0, LIMITS.searchLength));
  if (words.length === 0) return [];
  const match = `title : (${words.map((word) => `"${word}"*`).join(" AND ")})`;
  const isCurrent = can(viewer, "content:read")
    ? sql`entry.revision in (head, published)`
    : sql`entry.revision = published`;
  const keys = await rowsOf<ItemKey>(
    env,
    sql`select type, id from (select entry.type, entry.id, rank from search_words
        cross join search_documents as entry on number = search_words.rowid ${itemOf("entry")}
        where search_words match ${match} and ${isCurrent} and not binned and entry.type in ${jsonList(LINKED_TYPES)}
          and not ${hasIndexEntry(INDEX.filter("media", "kind"), "image")}
        order by rank limit ${5 * OFFERED})
      group by type, id order by min(rank) limit ${OFFERED}`,
  );
  const order = keys.map(({ id }) => id);
  const items = (await listedByKey(env, keys)).toSorted(
    (one, other) => order.indexOf(one.id) - order.indexOf(other.id),
  );
  const routes = LINKED_ROUTES.map(({ path, label }) => ({
    link: `/${path}`,
    title: t(label),
    kind: t("fields.page"),
  }));
  return [
    ...routes.filter(({ title }) => matcher(query)(title)),
    ...items.map((item) => {
      const declaration = contentType(item.type);
      const path = declaration.address?.(item.id, item.data);
      const kind = t(declaration.label);
      return {
        link: path === undefined ? mediaLink(item.id) : `/${path}`,
        title: titleFor(context, item),
        kind: item.published ? kind : t("editing.notPublishedKind", { kind }),
      };
    }),
  ];
}
