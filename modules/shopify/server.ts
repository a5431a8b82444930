import { sql } from "drizzle-orm";
import { routePath } from "offizin";
import { countedTodo, defineServer } from "offizin/server";
import { importShopify, isShopifyFile } from "./services/import.ts";
import { lastRefresh, refreshOnRequest, refreshPrices } from "./services/prices.ts";

declare module "offizin/server" {
  interface PanelData {
    prices?: Awaited<ReturnType<typeof lastRefresh>>;
  }
}

export default defineServer({
  jobs: [{ name: "refreshing prices", hourly: true, isSlow: true, author: "shop", run: refreshPrices }],
  todos: [
    countedTodo({
      position: 70,
      needs: "settings:manage",
      label: "office.start.shopsWithOldPrices",
      path: routePath("office/settings"),
      rows: sql`health, json_each(found) where name = 'shop'`,
    }),
  ],
  settings: {
    load: async (context) => ({ prices: await lastRefresh(context) }),
    actions: { prices: refreshOnRequest },
  },
  itemScreens: {
    product: { importer: { lead: "office.import.takesShopify", recognises: isShopifyFile, run: importShopify } },
  },
});
