import { sql } from "drizzle-orm";
import { joinSegments, ownSegments } from "#domain/addresses/directory.ts";
import { nameIn, otherNames } from "#domain/addresses/names.ts";
import { inLocale } from "#domain/addresses/paths.ts";
import { redirectKey } from "#domain/addresses/redirects.ts";
import { unique } from "#domain/collections.ts";
import { contentType, type Data, type ItemKey } from "#domain/content-types/index.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import { type Message, msg } from "#domain/messages.ts";
import { itemOf } from "#worker/platform/content/items.ts";
import { ContentQueries } from "#worker/platform/content/queries.ts";
import { jsonList, rowsOf } from "#worker/platform/database.ts";
import type { AppContext } from "../context.ts";
import { readSite } from "../site.ts";
import { linkingTo } from "./incoming.ts";
import { linkChecker } from "./link-checker.ts";

// What an editor should know of an item's own addresses.

type Values = ItemKey & { data: Data };

const sharedPath = ({ type, id, data }: Values) => contentType(type).address?.(id, data) ?? "";
const allNames = (item: Values) => ("slug" in item.data ? [sharedPath(item), ...otherNames(item.data)] : []);

/** A rule comes before whatever the site has at its address. */
async function hiddenByRules(context: AppContext, item: Values): Promise<Message[]> {
  const { data } = item;
  if (!("slug" in data)) return [];
  const { directory, settings } = await readSite(context);
  const shared = sharedPath(item).split("/");
  const addresses = settings.activeLocales.map((locale) => {
    const segments = [
      ...ownSegments(directory, locale, shared).slice(0, -1),
      nameIn(locale, shared.at(-1) ?? "", data.slug),
    ];
    return inLocale(locale, joinSegments(segments));
  });
  const rules = await rowsOf<{ value: string }>(
    context.env,
    sql`select value from item_index as entry indexed by item_index_order ${itemOf("entry")}
      where key = ${INDEX.claim("redirect")} and value in ${jsonList(addresses.map(redirectKey))} and revision = published`,
  );
  return addresses
    .filter((link) => rules.some(({ value }) => value === redirectKey(link)))
    .map((link) => msg("editing.addressIsRedirected", { link }));
}

/** Another item's former name is free to take, and the links that still use it go along. */
async function linksTakenOver(context: AppContext, item: Values): Promise<Message[]> {
  if (allNames(item).length === 0) return [];
  const queries = new ContentQueries(context.env, "published");
  const had = (await queries.summaries(queries.withKeys([item]))).flatMap(allNames);
  if (allNames(item).every((name) => had.includes(name))) return [];
  const links = unique((await linkingTo(context, item)).map(({ link }) => link));
  if (links.length === 0) return [];
  const checker = await linkChecker(context, links, "professional");
  const ownPaths = [sharedPath(item), had[0]];
  return links.flatMap((link) => {
    const other = checker.sites
      .map(({ locale }) => checker.resolveIn(locale, link))
      .find((now) => now?.href && now.isSure && !now.isRedirected && !ownPaths.includes(now.path));
    return other ? [msg("editing.takesOverLink", { link, now: other.href })] : [];
  });
}

export async function nameNotes(context: AppContext, item: Values): Promise<Message[]> {
  return (await Promise.all([hiddenByRules(context, item), linksTakenOver(context, item)])).flat();
}
