import type { Directory } from "../addresses/resolve.ts";
import type { Ordering } from "../basket/checkout.ts";
import { byId } from "../collections.ts";
import type { Data } from "../content-types/index.ts";
import { foreignLang, marketOf, sourceOf, translate, type Locale } from "../locales.ts";
import type { Picture } from "../pictures.ts";
import { viewDirectory } from "./directory.ts";
import { pictureOf } from "./media.ts";
import { viewNavigation, type Navigation } from "./navigation.ts";
import { viewEditorial, type Editorial } from "./pages.ts";
import { viewProducts, type ProductView } from "./products.ts";
import type { ViewInput } from "./snapshot.ts";
import { sortedByName } from "./text.ts";

export interface Named {
  id: string;
  name: string;
}

export interface IngredientCard extends Named {
  lang?: string;
  latinName: string;
  kind: "plant" | "mineral";
  image: Picture | null;
}

export interface BrandView extends Pick<Data<"brand">, "name" | "colours" | "font" | "demo"> {
  logo: Picture | null;
  favicon: string;
  shareImage: string;
}

/** What most pages of one locale need. */
export interface SiteView extends Editorial {
  locale: Locale;
  settings: Pick<Data<"site">, "live" | "activeLocales" | "analytics" | "timeZone">;
  brand: BrandView;
  market: Pick<Data<"market">, "cart" | "professionals" | "company" | "social">;
  ordering: Ordering;
  directory: Directory;
  navigation: Navigation;
  products: Record<string, ProductView>;
  favourites: string[];
  /** Only categories that a visible product has: a forbidden indication is not even named. */
  indications: Record<string, Named>;
  forms: Record<string, Named>;
  ingredients: Record<string, IngredientCard>;
}

function viewBrand(input: ViewInput): BrandView {
  const { name, colours, font, demo, logo, favicon, shareImage } = input.content.setting("brand");
  return {
    name,
    colours,
    font,
    demo,
    logo: pictureOf(input, logo, name),
    favicon: pictureOf(input, favicon)?.src.replace("/1024.", "/320.") ?? "/favicon.svg",
    shareImage: pictureOf(input, shareImage)?.src ?? "",
  };
}

function viewCategories({ content, locale }: ViewInput, ids: string[]): Record<string, Named> {
  const used = new Set(ids);
  const categories = content.all("category").filter(({ id }) => used.has(id));
  return byId(
    sortedByName(
      categories.map(({ id, data }) => ({ id, name: translate(data.name, locale) })),
      locale,
    ),
  );
}

function viewIngredients(input: ViewInput): Record<string, IngredientCard> {
  const cards = input.content.all("ingredient").map(({ id, data }) => {
    const name = translate(data.name, input.locale);
    const lang = foreignLang(sourceOf(data.name, input.locale), input.locale);
    return { id, name, ...lang, latinName: data.latinName, kind: data.kind, image: pictureOf(input, data.image, name) };
  });
  return byId(sortedByName(cards, input.locale));
}

export function viewSite(input: ViewInput, { wholeMenu = false } = {}): SiteView {
  const { content, locale } = input;
  const { live, activeLocales, analytics, timeZone } = content.setting("site");
  const { cart, professionals, company, social, shop, pharmacy } = content.setting("market", marketOf(locale));
  const products = viewProducts(input);
  const listed = Object.values(products);
  const shown = {
    locale,
    directory: viewDirectory(content),
    products,
    ingredients: viewIngredients(input),
    ...viewEditorial(input, products),
  };

  return {
    ...shown,
    settings: { live, activeLocales, analytics, timeZone },
    brand: viewBrand(input),
    market: { cart, professionals, company, social },
    ordering: { shop: orderingOf(shop), pharmacy },
    navigation: viewNavigation(input, shown, wholeMenu),
    favourites: content.setting("favourites", "home").products.filter((id) => Object.hasOwn(products, id)),
    indications: viewCategories(
      input,
      listed.flatMap((product) => product.indications),
    ),
    forms: viewCategories(
      input,
      listed.map((product) => product.form),
    ),
  };
}

/** Without a threshold, shipping is never free. */
function orderingOf({ address, landInCart, currency, shipping, freeFrom }: Data<"market">["shop"]): Ordering["shop"] {
  return { address, landInCart, currency, shipping: shipping ?? 0, freeFrom: freeFrom ?? Number.MAX_SAFE_INTEGER };
}
