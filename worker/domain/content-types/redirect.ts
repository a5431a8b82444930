import { localeInPath, redirectKey } from "../addresses.ts";
import { isExternal, isSitePath, isSystemPath, pathOf } from "../links.ts";
import { findCodePage } from "../pages.ts";
import { said } from "../refusal.ts";
import { defineType, type Problems } from "./declaration.ts";
import { line } from "./fields.ts";

/** Lists of old addresses come with their host, and with umlauts and spaces as people type them. */
function encoded(address: string, keepHost: boolean): string {
  const url = /^(https?:\/\/|\/(?![/\\]))/i.test(address) ? URL.parse(address, "https://site.invalid") : null;
  if (!url) return address;
  return keepHost && isExternal(address) ? url.href : url.pathname + url.search + (keepHost ? url.hash : "");
}

/** The logins and what lies behind them. Without those, nobody could take the redirect back. */
function isWayIn(from: string): boolean {
  const rule = localeInPath(from) && findCodePage(redirectKey(pathOf(from)).split("/").slice(2));
  return Boolean(rule && (rule.access ?? rule.path.endsWith("login")));
}

export const redirect = defineType({
  label: said("Weiterleitung", "Redirect"),
  plural: said("Weiterleitungen", "Redirects"),
  readers: "public",
  writers: "settings:manage",
  screens: { list: "redirects", edit: "redirect-edit" },
  title: "from",
  columns: ["to"],
  fields: {
    from: line(said("Alte Adresse", "Old address"), {
      required: true,
      hint: said("Etwa /index.php?id=12", "Such as /index.php?id=12"),
    }),
    to: line(said("Neue Adresse", "New address"), { required: true }),
  },
  prepare: ({ from, to }) => ({ from: encoded(from, false), to: encoded(to, true) }),
  check({ from, to }): Problems {
    if (!isSitePath(from)) return { from: said("Eine alte Adresse beginnt mit /.", "An old address starts with /.") };
    if (isSystemPath(pathOf(from)) || isWayIn(from) || /^\/(assets\/|$)/.test(from)) {
      return { from: said("Diese Adresse braucht die Website selbst.", "The site needs this address itself.") };
    }
    if (isSitePath(to) || (isExternal(to) && URL.canParse(to))) return {};
    return { to: said("Ein Ziel beginnt mit / oder https://.", "A target starts with / or https://.") };
  },
});
