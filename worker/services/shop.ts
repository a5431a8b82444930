import { MARKETS } from "../domain/locales.ts";
import { demand } from "../domain/permissions.ts";
import { Refusal, said } from "../domain/refusal.ts";
import { readSnapshot } from "../platform/content/snapshots.ts";
import { readShopPrices } from "../platform/shopify.ts";
import type { Call } from "./call.ts";
import { write } from "./content/write.ts";

/** Refreshes each market that names a Shopify address, and tells how many did. One that fails keeps its last good prices. */
export async function refreshPrices(call: Call): Promise<number> {
  demand(call.viewer, "settings:manage");
  const { content } = await readSnapshot(call.env, ["market"]);
  const markets = MARKETS.map((id) => ({ id, shop: content.setting("market", id).shop })).filter(
    ({ shop }) => shop.shopify,
  );

  const failures: string[] = [];
  for (const { id, shop } of markets) {
    const storefront = {
      address: shop.shopify,
      token: shop.storefrontToken,
      currency: shop.currency,
      country: id === "INT" ? undefined : id,
    };
    const variants = await readShopPrices(storefront).catch(
      (error: unknown) => void failures.push(`${id}: ${String(error).slice(0, 200)}`),
    );
    if (variants)
      await write(call, { type: "shopPrices", id, action: "publish", data: { shopify: shop.shopify, variants } });
  }
  if (failures.length === 0) return markets.length;
  const list = failures.join("; ");
  throw new Refusal(
    "unavailable",
    said(`Die bisherigen Preise bleiben. ${list}`, `The last good prices stay. ${list}`),
  );
}
