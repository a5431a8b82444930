import type { ItemKey, TypeName } from "#domain/content-types/index.ts";
import { NEW_ITEM } from "#domain/content/screens.ts";
import type { AppContext } from "#worker/services/context.ts";
import { productsByMarket } from "#worker/services/office/overview.ts";
import { statistics } from "#worker/services/tracking.ts";
import type { PanelData } from "./type-panels.tsx";

/** A stricter rule or a longer list of phrases can fault what is published already. */
async function objectedProducts(context: AppContext): Promise<PanelData> {
  const products = await productsByMarket(context);
  return { objected: products.filter(({ findings }) => findings > 0).map(({ title, href }) => ({ title, href })) };
}

const LOADERS: Partial<Record<TypeName, (context: AppContext, id: string) => Promise<PanelData>>> = {
  rules: objectedProducts,
  wording: objectedProducts,
  trackingLink: async (context, code) => ({ statistics: { code, ...(await statistics(context, code)) } }),
};

export async function loadPanels(context: AppContext, { type, id }: ItemKey): Promise<PanelData> {
  return (id !== NEW_ITEM && (await LOADERS[type]?.(context, id))) || {};
}
