import { z } from "zod";
import { own, unique } from "#domain/collections.ts";
import { found, invalid } from "#domain/errors.ts";
import { LOCALES, type Locale } from "#domain/locales.ts";
import { noticesOf } from "#domain/view/safety.ts";
import type { SiteView } from "#domain/view/site.ts";
import type { AppContext } from "../services/context.ts";
import { readSite } from "../services/site.ts";
import { endpoint, inLanguage, inTurn, localesFor } from "./endpoint.ts";

const byLocale = <Schema extends z.ZodType>(schema: Schema) => z.partialRecord(z.enum(LOCALES), schema);

const pack = z.looseObject({
  size: z.number(),
  unit: z.string(),
  articleNumber: z.string(),
  variantId: z.string(),
  price: z.int().nullable(),
});
const facts = z.looseObject({
  status: z.string(),
  indications: z.array(z.string()),
  notices: z.array(z.string()),
  packs: z.array(pack),
  safetyNotices: z.array(
    z.looseObject({ id: z.string(), text: z.string(), batches: z.array(z.string()), stopOrders: z.boolean() }),
  ),
});
const product = z.object({
  id: z.string(),
  title: z.string(),
  name: byLocale(z.string()),
  header: byLocale(z.string()),
  thumbnail: byLocale(z.string()),
  image: z.object({ src: z.string(), alt: z.string() }).nullable(),
  variants: z.array(z.object({ id: z.string(), price: z.int().describe("In cents.") })),
  facts: byLocale(facts).describe("What each locale's market may show."),
});

async function sitesFor(context: AppContext, language: Locale | undefined): Promise<SiteView[]> {
  return inTurn(await localesFor(context, language), (locale) => readSite(context, locale));
}

/** Made from each locale's own view, so its maps hold only the locales that may show it. */
function productIn(sites: SiteView[], id: string, detail: boolean) {
  const views = sites.flatMap((site) => {
    const view = own(site.products, id);
    return view ? [{ locale: site.locale, view: { ...view, safetyNotices: noticesOf(site, id) } }] : [];
  });
  const { view: first } = found(views[0]);
  const each = <Value>(pick: (view: typeof first) => Value) =>
    Object.fromEntries(views.map(({ locale, view }) => [locale, pick(view)]));
  return {
    id,
    title: first.name,
    name: each(({ name }) => name),
    header: each(({ header }) => header),
    thumbnail: each(({ image }) => image?.src ?? ""),
    image: first.image && { src: first.image.src, alt: first.image.alt },
    variants: first.packs.flatMap(({ channel, variantId, price }) =>
      channel === "shop" ? [{ id: variantId, price }] : [],
    ),
    facts: each(
      ({
        status,
        form,
        indications,
        notices,
        safetyNotices,
        packs,
        composition,
        compulsoryText,
        texts,
        outdated,
        faq,
        linked,
        documents,
      }) => ({
        status,
        form,
        indications,
        notices,
        safetyNotices,
        packs,
        ...(detail && { composition, compulsoryText, texts, outdated, faq, linked, documents }),
      }),
    ),
  };
}

const read = { method: "get", access: "public", query: inLanguage } as const;

export const catalogue = [
  endpoint({
    ...read,
    path: "/product/all",
    summary: "All products",
    answer: z.array(product),
    async *handle({ context, query }) {
      const sites = await sitesFor(context, query.language);
      for (const id of unique(sites.flatMap((site) => Object.keys(site.products)))) yield [productIn(sites, id, false)];
    },
  }),
  endpoint({
    ...read,
    path: "/product/favorite",
    summary: "The ids of the start page's favourites",
    answer: z.array(z.string()),
    handle: async ({ context, query }) =>
      unique((await sitesFor(context, query.language)).flatMap((site) => site.favourites)),
  }),
  endpoint({
    ...read,
    path: "/product/detail",
    summary: "Answers 400: the id is missing",
    answer: product,
    handle() {
      throw invalid({ id: "problems.required" });
    },
  }),
  endpoint({
    ...read,
    path: "/product/detail/:id",
    summary: "One product with its texts",
    answer: product,
    handle: async ({ context, query, param }) => productIn(await sitesFor(context, query.language), param("id"), true),
  }),
];
