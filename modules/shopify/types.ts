export { shopPrices } from "./shop-prices.ts";
