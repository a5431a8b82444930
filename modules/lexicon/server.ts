import { found, own, routePath, type SiteView } from "offizin";
import { type AppContext, defineServer } from "offizin/server";
import { viewIngredients } from "#modules/catalogue/exports.ts";
import { type SpecimenView, specimenOf, specimenSeo, viewLexicon } from "./domain/lexicon.ts";
import { endpoints } from "./services/api.ts";
import { readLexicon } from "./services/reading.ts";

declare module "offizin/server" {
  interface Shown {
    specimen?: SpecimenView;
  }
}

async function indexedEntries(context: AppContext, { ingredients }: SiteView) {
  const lexicon = await readLexicon(context);
  return Object.values(ingredients).flatMap((card) => {
    const entry = own(lexicon, card.id);
    return entry && !entry.seo.isHidden ? { ...card, ...entry } : [];
  });
}

export default defineServer({
  endpoints,
  previews: {
    ingredient({ id }, input) {
      const specimen = specimenOf(found(viewIngredients(input)[id]), found(viewLexicon(input)[id]), input.locale);
      return { specimen, seo: specimenSeo(specimen) };
    },
  },
  shownMessages: ["lexicon"],
  sitemap: async (context, site) =>
    (await indexedEntries(context, site)).map(({ slug }) => routePath("ingredient", { id: slug })),
  undescribed: async (context, site) =>
    (await indexedEntries(context, site))
      .filter((entry) => !specimenSeo(entry).description)
      .map(({ id }) => ({ type: "ingredient", id })),
});
