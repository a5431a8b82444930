import { MARKETS } from "offizin";
import { causeOf, defineCommand, type Examined, fail, type Finding, isPlaceholder, note, ok } from "offizin/command";
import { readHealth, translatorFor } from "offizin/server";
import { readBuyAddress, readShopPrices, storefrontOf } from "./services/storefront.ts";

async function shop({ env, content }: Examined): Promise<Finding[]> {
  const findings: Finding[] = [];
  const last = (await readHealth(env, "shop"))?.found ?? [];
  for (const market of MARKETS) {
    const { cart, shop: settings } = content.setting("market", market);
    const { address, shopify, buyAddress } = settings;
    const there = `in Settings → Markets → ${market}`;
    if (cart && isPlaceholder(address))
      findings.push(note(`${market}: ${address} is a placeholder.`, `Name the shop ${there}.`));
    if (!shopify) continue;

    const remedy = `Check the Shopify address, token and currency ${there}, and that the products are on that sales channel.`;
    const problem = last.find((one) => one.market === market)?.problem;
    findings.push(
      await readShopPrices(storefrontOf(market, settings)).then(
        (prices) => ok(`${market}: Shopify names ${Object.keys(prices).length} prices.`),
        (error: unknown) => fail(`${market}: ${causeOf(error)}.`, remedy),
      ),
    );
    if (problem && findings.at(-1)?.verdict === "ok")
      findings.push(
        note(`${market}, last time: ${translatorFor("en-EN")(problem)}`, "Fetch the prices again in Settings."),
      );
    const offered = await readBuyAddress(shopify).catch(() => undefined);
    if (offered && offered !== buyAddress)
      findings.push(
        note(`${market}: the shop takes buy links at ${offered}`, `Enter that as the address for buy links ${there}.`),
      );
  }
  return findings.length > 0 ? findings : [ok("No market takes its prices from Shopify.")];
}

export default defineCommand({
  checks: { Shop: shop },
});
