import { joinSegments, ownSegments } from "#domain/addresses/directory.ts";
import { pathOf } from "#domain/addresses/links.ts";
import { routeOfType } from "#domain/addresses/match.ts";
import { oldAddressCandidates } from "#domain/addresses/old-addresses.ts";
import { fillPath, inLocale } from "#domain/addresses/paths.ts";
import { applyRules, applyWildcards, redirectKey, type Rules } from "#domain/addresses/redirects.ts";
import { isExemptFromRedirects } from "#domain/content-types/redirect.ts";
import { redirectShard, wildcardShards } from "#domain/content/shards.ts";
import { mediaLink } from "#domain/pictures.ts";
import { successorOf } from "#worker/platform/content/old-addresses.ts";
import { readRedirects } from "#worker/platform/content/site-bundles.ts";
import type { AppContext } from "../context.ts";
import { readSite } from "../site.ts";

/** While D1 is down and they are in no cache, the site's own pages matter more. */
const rulesIn = ({ content }: AppContext, shard: string): Promise<Rules> =>
  readRedirects(content, shard).catch(() => ({}));

/** The rules of the shard that a path falls in. */
export const rulesFor = (context: AppContext, path: string): Promise<Rules> => rulesIn(context, redirectShard(path));

/** Where an admin's rule for exactly this address leads. It comes before whatever the site has there. */
export async function exactRedirect(context: AppContext, address: string): Promise<string | undefined> {
  return isExemptFromRedirects(pathOf(address)) ? undefined : applyRules(await rulesFor(context, address), address);
}

/** Where the item is now that had this address on an earlier site. */
export async function toSuccessor(context: AppContext, address: string): Promise<string | undefined> {
  const candidates = oldAddressCandidates(address);
  const found = candidates.length > 0 && (await context.content.read(successorOf(candidates)).catch(() => null));
  if (!found) return undefined;
  const { type, id, locale } = found;
  const shared = type === "page" ? [found.path] : fillPath(routeOfType(type)?.path ?? "", { id }).split("/");
  const { directory } = await readSite(context, locale);
  const to =
    type === "media"
      ? mediaLink(id)
      : inLocale(locale, joinSegments(ownSegments(directory, locale, shared, type === "page" ? undefined : found)));
  return applyRules(
    { [redirectKey(pathOf(address) + found.address.slice(pathOf(found.address).length))]: to },
    address,
  );
}

/** For an address at which the site has nothing, so that no wildcard can hide a page or lock staff out. */
export async function lastResort(context: AppContext, address: string): Promise<string | undefined> {
  if (isExemptFromRedirects(pathOf(address))) return undefined;
  const [successor, own, anywhere] = await Promise.all([
    toSuccessor(context, address),
    rulesIn(context, wildcardShards(address)[0]),
    rulesIn(context, wildcardShards(address)[1]),
  ]);
  return successor ?? applyWildcards({ ...own, ...anywhere }, address);
}

export const anyRedirect = async (context: AppContext, address: string): Promise<string | undefined> =>
  (await exactRedirect(context, address)) ?? lastResort(context, address);

/** Those of some pages' addresses that no rule leads away from. */
export async function notRedirected<Page extends { href: string }>(
  context: AppContext,
  pages: Page[],
): Promise<Page[]> {
  const targets = await Promise.all(pages.map(({ href }) => exactRedirect(context, href)));
  return pages.filter((_, index) => !targets[index]);
}
