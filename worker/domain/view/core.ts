import type { Directory } from "../addresses.ts";
import type { Ordering } from "../checkout.ts";
import { byId } from "../collections.ts";
import type { Data } from "../content-types/index.ts";
import { foreignLang, marketOf, sourceOf, translate, type Locale } from "../locales.ts";
import type { Picture } from "../pictures.ts";
import { viewDirectory } from "./directory.ts";
import { pictureOf } from "./media.ts";
import { viewNavigation, type Navigation } from "./navigation.ts";
import { viewEditorial, type Editorial } from "./pages.ts";
import { viewProducts, type ProductView } from "./products.ts";
import type { Lens } from "./snapshot.ts";
import { sortedByName } from "./wording.ts";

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
export interface Core extends Editorial {
  locale: Locale;
  site: Pick<Data<"site">, "live" | "activeLocales" | "analytics" | "timeZone">;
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

function viewBrand(lens: Lens): BrandView {
  const { name, colours, font, demo, logo, favicon, shareImage } = lens.content.setting("brand");
  return {
    name,
    colours,
    font,
    demo,
    logo: pictureOf(lens, logo, name),
    favicon: pictureOf(lens, favicon)?.src.replace("/1024.", "/320.") ?? "/favicon.svg",
    shareImage: pictureOf(lens, shareImage)?.src ?? "",
  };
}

function viewCategories({ content, locale }: Lens, ids: string[]): Record<string, Named> {
  const used = new Set(ids);
  const categories = content.all("category").filter(({ id }) => used.has(id));
  return byId(
    sortedByName(
      categories.map(({ id, data }) => ({ id, name: translate(data.name, locale) })),
      locale,
    ),
  );
}

function viewIngredients(lens: Lens): Record<string, IngredientCard> {
  const cards = lens.content.all("ingredient").map(({ id, data }) => {
    const name = translate(data.name, lens.locale);
    const lang = foreignLang(sourceOf(data.name, lens.locale), lens.locale);
    return { id, name, ...lang, latinName: data.latinName, kind: data.kind, image: pictureOf(lens, data.image, name) };
  });
  return byId(sortedByName(cards, lens.locale));
}

export function viewCore(lens: Lens, { wholeMenu = false } = {}): Core {
  const { content, locale } = lens;
  const { live, activeLocales, analytics, timeZone } = content.setting("site");
  const { cart, professionals, company, social, shop, pharmacy } = content.setting("market", marketOf(locale));
  const products = viewProducts(lens);
  const listed = Object.values(products);
  const shown = {
    locale,
    directory: viewDirectory(content),
    products,
    ingredients: viewIngredients(lens),
    ...viewEditorial(lens, products),
  };

  return {
    ...shown,
    site: { live, activeLocales, analytics, timeZone },
    brand: viewBrand(lens),
    market: { cart, professionals, company, social },
    ordering: { shop: orderingOf(shop), pharmacy },
    navigation: viewNavigation(lens, shown, wholeMenu),
    favourites: content.setting("favourites", "home").products.filter((id) => Object.hasOwn(products, id)),
    indications: viewCategories(
      lens,
      listed.flatMap((product) => product.indications),
    ),
    forms: viewCategories(
      lens,
      listed.map((product) => product.form),
    ),
  };
}

/** Without a threshold, shipping is never free. */
function orderingOf({ address, landInCart, currency, shipping, freeFrom }: Data<"market">["shop"]): Ordering["shop"] {
  return { address, landInCart, currency, shipping: shipping ?? 0, freeFrom: freeFrom ?? Number.MAX_SAFE_INTEGER };
}
