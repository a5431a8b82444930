import { keysOf, own } from "../collections.ts";
import { found } from "../refusal.ts";
import { article } from "./article.ts";
import { blog } from "./blog.ts";
import { book } from "./book.ts";
import { brand } from "./brand.ts";
import { category } from "./category.ts";
import type { ContentType } from "./declaration.ts";
import { favourites } from "./favourites.ts";
import { image } from "./image.ts";
import { information } from "./information.ts";
import { ingredient } from "./ingredient.ts";
import { magazine } from "./magazine.ts";
import { market } from "./market.ts";
import { media } from "./media.ts";
import { navigation } from "./navigation.ts";
import { newsletter } from "./newsletter.ts";
import { page } from "./page.ts";
import { product } from "./product.ts";
import { redirect } from "./redirect.ts";
import { rules } from "./rules.ts";
import { shopPrices } from "./shop-prices.ts";
import { site } from "./site.ts";
import { text } from "./text.ts";
import { trackingLink } from "./tracking-link.ts";
import { video } from "./video.ts";
import { wording } from "./wording.ts";

const TYPES = {
  text,
  image,
  media,
  page,
  product,
  ingredient,
  category,
  favourites,
  article,
  magazine,
  information,
  book,
  newsletter,
  blog,
  video,
  trackingLink,
  navigation,
  redirect,
  site,
  brand,
  market,
  rules,
  wording,
  shopPrices,
};

export type TypeName = keyof typeof TYPES;
export type Data<Name extends TypeName> = (typeof TYPES)[Name] extends ContentType<infer Value> ? Value : never;
export const TYPE_NAMES = keysOf(TYPES);

export function contentType(name: TypeName): ContentType {
  return TYPES[name];
}

/** The values that a fixed item has until someone saves it. */
export function defaultsOf<Name extends TypeName>(name: Name, id: string): Data<Name> {
  const { schema, fixed = {} } = contentType(name);
  return schema.parse(found(own(fixed, id))) as Data<Name>;
}

/** The types that can be exported and imported as CSV. */
export const SHEET_TYPES = ["product", "ingredient", "redirect"] as const;

/** The types whose wording visitors or professionals read, and that the wording check is offered for. */
export const WORDED_TYPES = [
  "text",
  "product",
  "article",
  "magazine",
  "ingredient",
  "page",
  "category",
  "blog",
  "book",
  "newsletter",
  "information",
  "video",
  "navigation",
  "image",
  "media",
] as const;
