import type { Directory } from "../addresses/resolve.ts";
import type { Feature } from "../addresses/routes.ts";
import { MARKETS, localesOf } from "../locales.ts";
import type { Snapshot } from "./snapshot.ts";

export function viewDirectory(content: Snapshot): Directory {
  const pages = content.all("page").map(({ data }) => data);
  const taken = new Set(pages.map(({ path }) => path));
  const having = (feature: Feature) =>
    localesOf(MARKETS.filter((market) => content.setting("market", market)[feature]));

  return {
    pages: Object.fromEntries(
      pages.map(({ path, markets, audience }) => [
        path,
        { locales: localesOf(markets), professional: audience === "professional" },
      ]),
    ),
    moved: Object.fromEntries(
      pages.flatMap(({ path, formerPaths }) =>
        formerPaths.filter((former) => !taken.has(former)).map((former) => [former, path]),
      ),
    ),
    features: { cart: having("cart"), professionals: having("professionals") },
  };
}
