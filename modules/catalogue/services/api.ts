import { found, invalid, type Locale, LOCALES, own, type SiteView, unique } from "offizin";
import { type AppContext, endpoint, inTurn, localesFor, PUBLIC_READ, readSite } from "offizin/server";
import { z } from "zod";
import addedFacts from "#site/slots/product-facts.ts";

const byLocale = <Schema extends z.ZodType>(schema: Schema) => z.partialRecord(z.enum(LOCALES), schema);

const pack = z.looseObject({
  size: z.number(),
  unit: z.string(),
  articleNumber: z.string(),
  variantId: z.string(),
  price: z.int().nullable(),
});
/** What other modules tell of a product in a locale. */
const ADDED_FACTS: readonly { shape: z.ZodRawShape; of: (site: SiteView, id: string) => object }[] = addedFacts;

const facts = z.looseObject({
  status: z.string(),
  indications: z.array(z.string()),
  notices: z.array(z.string()),
  packs: z.array(pack),
  ...Object.assign({}, ...ADDED_FACTS.map(({ shape }) => shape)),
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
    return view
      ? [
          {
            locale: site.locale,
            view: { ...view, added: Object.assign({}, ...ADDED_FACTS.map(({ of }) => of(site, id))) as object },
          },
        ]
      : [];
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
        added,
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
        ...added,
        packs,
        ...(detail && { composition, compulsoryText, texts, outdated, faq, linked, documents }),
      }),
    ),
  };
}

export const endpoints = [
  endpoint({
    ...PUBLIC_READ,
    path: "/product/all",
    summary: "All products",
    answer: z.array(product),
    async *handle({ context, query }) {
      const sites = await sitesFor(context, query.language);
      for (const id of unique(sites.flatMap((site) => Object.keys(site.products)))) yield [productIn(sites, id, false)];
    },
  }),
  endpoint({
    ...PUBLIC_READ,
    path: "/product/favorite",
    summary: "The ids of the start page's favourites",
    answer: z.array(z.string()),
    handle: async ({ context, query }) =>
      unique((await sitesFor(context, query.language)).flatMap((site) => site.favourites)),
  }),
  endpoint({
    ...PUBLIC_READ,
    path: "/product/detail",
    summary: "Answers 400: the id is missing",
    answer: product,
    handle() {
      throw invalid({ id: "problems.required" });
    },
  }),
  endpoint({
    ...PUBLIC_READ,
    path: "/product/detail/:id",
    summary: "One product with its texts",
    answer: product,
    handle: async ({ context, query, param }) => productIn(await sitesFor(context, query.language), param("id"), true),
  }),
];
