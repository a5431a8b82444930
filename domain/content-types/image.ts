import { defineType } from "../content/declaration.ts";
import { choice, file, line, list, localeLabels, translated } from "../content/fields.ts";
import { IMAGE_FORM } from "../content/sections.ts";
import { LOCALES, type Locale } from "../locales.ts";

/** An image slot of a page. Its id is the block's. */
export const image = defineType({
  label: "fields.image",
  plural: "fields.images",
  readers: "public",
  writers: "content:write",
  screens: { list: "office/pages", edit: IMAGE_FORM },
  block: true,
  limit: { items: 5000 },
  copy: false,
  wordingCheck: {},
  fields: {
    link: file("fields.image", "image"),
    alt: translated(line("fields.altText", { hint: "fields.altOverrideHint" })),
    ownPictures: list(
      "fields.ownPictures",
      { locale: choice("fields.locale", localeLabels), link: file("fields.image", "image", { required: true }) },
      { max: LOCALES.length, row: "fields.picture" },
    ),
  },
});

/** A locale's own picture, or else that of all others. */
export const linkIn = (
  { link, ownPictures }: { link: string; ownPictures: { locale: Locale; link: string }[] },
  locale: Locale,
): string => ownPictures.find((one) => one.locale === locale)?.link ?? link;
