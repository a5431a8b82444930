import type { PriceSource } from "#modules/catalogue/exports.ts";

const source: PriceSource = {
  types: ["shopPrices"],
  variants(content, market) {
    const { shopify, variants } = content.setting("shopPrices", market);
    return shopify && shopify === content.setting("market", market).shop.shopify ? variants : undefined;
  },
};

export default source;
