import { isExternal, isSitePath, localiseLink, pathOf } from "../addresses/links.ts";
import { findRoute } from "../addresses/match.ts";
import { isWildcard, localeInPath, redirectKey, segmentsAfterLocale } from "../addresses/redirects.ts";
import { defineType, type Problems } from "../content/declaration.ts";
import { line } from "../content/fields.ts";
import { shardOfRule } from "../content/shards.ts";

/** Lists of old addresses come with their host, and with umlauts and spaces as people type them. */
function encoded(address: string, keepHost: boolean): string {
  const url = /^(https?:\/\/|\/(?![/\\]))/i.test(address) ? URL.parse(address, "https://site.invalid") : null;
  if (!url) return address;
  return keepHost && isExternal(address) ? url.href : url.pathname + url.search + (keepHost ? url.hash : "");
}

/** Mandatory pages, and the logins and what lies behind them. Without those, nobody could take the redirect back. */
function isNeeded(from: string): boolean {
  const segments = redirectKey(pathOf(from)).split("/").slice(2);
  const route = findRoute(segments);
  const isEditForm = segments.length > 1 && segments[0]?.endsWith("-edit");
  return Boolean(
    localeInPath(from) && (isEditForm || route?.mandatory || route?.access || route?.path.endsWith("login")),
  );
}

/** As from `/shop/*` to `/shop/de/*`, whose target the same rule would send on for ever. Below `/` or a locale, the site has pages that end this. */
function leadsIntoItself(from: string, to: string): boolean {
  const [folder = "", target = ""] = [from, to].map((address) => address.toLowerCase().replace(/\*$/, ""));
  const isDeeper = to.endsWith("/*") && target.startsWith(folder) && target.length > folder.length;
  return from.endsWith("/*") && isDeeper && segmentsAfterLocale(folder).some(Boolean);
}

/** Under `/media` and `/assets` a rule is allowed, and yields to a file that the site has. */
export const isExemptFromRedirects = (path: string): boolean => /^\/(api|go|__manifest|_local)(\/|$)/.test(path);

export const redirect = defineType({
  label: "fields.redirect",
  plural: "fields.redirects",
  readers: "public",
  writers: "content:write",
  screens: { list: "office/redirects", edit: "redirect-edit", lead: "office.about.redirect" },
  title: "from",
  columns: ["to"],
  limit: { items: 50_000 },
  shard: (_, { from }) => shardOfRule(from),
  copy: false,
  onlyIn: ({ from }) => localeInPath(from),
  csv: {
    columns: ["from", "to"],
    claim: ({ from = "" }) => from && redirectKey(from),
    headers: {
      from: ["source", "source url", "url", "origin", "old", "old url", "redirect from", "von", "alt", "quelle"],
      to: ["target", "target url", "destination", "new", "new url", "redirect to", "nach", "neu", "ziel"],
    },
    // WordPress's Redirection plugin also lists patterns, rules that are switched off, and addresses that are gone.
    skips({ regex, status, code = "" }) {
      if (regex === "1") return "errors.redirectIsPattern";
      return status === "disabled" || /^[45]\d\d$/.test(code) ? "errors.redirectIsOff" : undefined;
    },
  },
  unique: {
    from: "draft",
    claims: ({ from }) =>
      from ? [{ value: redirectKey(from), path: "from", problem: () => "errors.alreadyRedirected" }] : [],
  },
  chain: {
    path: "to",
    next({ to }, start) {
      // A target without a locale is sent on to one, perhaps the one that it came from.
      const locale = localeInPath(start.from);
      const targets = isExternal(to) ? [] : [to, ...(locale ? [localiseLink(to, locale)] : [])];
      return targets.flatMap((target) => [redirectKey(target), redirectKey(pathOf(target))]);
    },
  },
  fields: {
    from: line("fields.oldAddress", {
      required: true,
      isOldAddress: true,
      hint: "fields.oldAddressHint",
    }),
    to: line("fields.newAddress", { required: true, isOfThisSite: true }),
  },
  links: ({ to }) => (to.includes("*") ? [] : [{ link: to, path: "to" }]),
  prepare: ({ from, to }) => ({ from: encoded(from, false), to: encoded(to, true) }),
  check({ from, to }): Problems {
    if (!isSitePath(from)) return { from: "errors.badOldAddress" };
    if (isExemptFromRedirects(pathOf(from)) || isNeeded(from) || from === "/") return { from: "errors.addressNeeded" };
    if (from.includes("*") && !/^[^*?]*\*[^*?]*$/.test(from)) return { from: "errors.badWildcard" };
    // In a host, a visitor could choose where the site sends people.
    if (isWildcard(from) && /^https?:\/\/[^/]*\*/i.test(to)) return { to: "errors.badRedirectTarget" };
    if (leadsIntoItself(from, to)) return { to: "errors.redirectIntoItself" };
    if (isSitePath(to) || (isExternal(to) && URL.canParse(to))) return {};
    return { to: "errors.badRedirectTarget" };
  },
});
