import { z } from "zod";
import { own, unique } from "../domain/collections.ts";
import { LOCALES, type Locale } from "../domain/locales.ts";
import { found, invalid } from "../domain/refusal.ts";
import { problem } from "../domain/validation.ts";
import type { Core } from "../domain/view/core.ts";
import type { Call } from "../services/call.ts";
import * as site from "../services/site.ts";
import { endpoint, inLanguage, localesFor } from "./endpoint.ts";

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

async function coresFor(call: Call, language: Locale | undefined): Promise<Core[]> {
  return Promise.all((await localesFor(call, language)).map((locale) => site.core(call, locale)));
}

/** Made from each locale's own view, so its maps hold only the locales that may show it. */
function productIn(cores: Core[], id: string, detail: boolean) {
  const views = cores.flatMap((core) => {
    const view = own(core.products, id);
    return view ? [{ locale: core.locale, view }] : [];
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
    facts: each(({ status, form, indications, notices, packs, composition, compulsoryText, texts, faq, linked }) => ({
      status,
      form,
      indications,
      notices,
      packs,
      ...(detail && { composition, compulsoryText, texts, faq, linked }),
    })),
  };
}

const read = { method: "get", access: "public", query: inLanguage } as const;

export const catalogue = [
  endpoint({
    ...read,
    path: "/product/all",
    summary: "All products",
    answer: z.array(product),
    async handle({ call, query }) {
      const cores = await coresFor(call, query.language);
      return unique(cores.flatMap((core) => Object.keys(core.products))).map((id) => productIn(cores, id, false));
    },
  }),
  endpoint({
    ...read,
    path: "/product/favorite",
    summary: "The ids of the start page's favourites",
    answer: z.array(z.string()),
    handle: async ({ call, query }) =>
      unique((await coresFor(call, query.language)).flatMap((core) => core.favourites)),
  }),
  endpoint({
    ...read,
    path: "/product/detail",
    summary: "Answers 400: the id is missing",
    answer: product,
    handle() {
      throw invalid({ id: problem("required") });
    },
  }),
  endpoint({
    ...read,
    path: "/product/detail/:id",
    summary: "One product with its texts",
    answer: product,
    handle: async ({ call, query, param }) => productIn(await coresFor(call, query.language), param("id"), true),
  }),
];
