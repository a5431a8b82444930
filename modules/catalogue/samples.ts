import { LOCALES, MARKETS, routePath } from "offizin";
import { type Change, unchecked } from "offizin/server";
import { defaultsOf } from "offizin/view";

const SAMPLE_PRODUCT = "sample-product";

const SAMPLE_PAGE = "samples";

const NOTICE = "A notice that every market requires.";

const inEveryLocale = (text: string) => Object.fromEntries(LOCALES.map((locale) => [locale, text]));

export const samples = {
  changes: (): Change[] => [
    ...MARKETS.map((id): Change => ({
      type: "rules",
      id,
      action: "publish",
      data: unchecked({
        ...defaultsOf("rules", id),
        goods: { audience: "public", notices: [{ text: inEveryLocale(NOTICE) }] },
      }),
    })),
    {
      type: "product",
      id: SAMPLE_PRODUCT,
      action: "publish",
      data: unchecked({
        name: inEveryLocale("Sample"),
        markets: Object.fromEntries(
          MARKETS.map((market) => [market, { status: "goods", packs: [{ size: 50, price: 900, variantId: "1" }] }]),
        ),
      }),
    },
    {
      type: "page",
      id: SAMPLE_PAGE,
      action: "publish",
      data: unchecked({
        title: inEveryLocale("Samples"),
        path: SAMPLE_PAGE,
        sections: [{ id: "a", kind: "products", products: [SAMPLE_PRODUCT] }],
      }),
    },
  ],
  shown: { [SAMPLE_PAGE]: [NOTICE], [routePath("product", { id: SAMPLE_PRODUCT })]: [NOTICE] },
};
