import { LOCALES, namesOf } from "offizin";
import { defineView } from "offizin/view";
import type { IngredientCard } from "#modules/catalogue/exports.ts";

declare module "offizin" {
  interface SectionView {
    ingredients?: IngredientCard[];
  }
}

const PLANTS_SHOWN = 5;

export default defineView({
  base: ({ content }, { named }) => ({
    named: {
      ...named,
      ingredient: content.all("ingredient").map(({ id, data }) => ({ id, ...namesOf(data), locales: LOCALES })),
    },
  }),
  sections: {
    /** A few pictured plants from all over the alphabet. */
    herbarium(site) {
      const plants = Object.values(site.ingredients).filter(({ image }) => image);
      const stride = Math.max(1, Math.floor(plants.length / PLANTS_SHOWN));
      const ingredients = plants.filter((_, index) => index % stride === stride - 1).slice(0, PLANTS_SHOWN);
      return { ingredients, isEmpty: ingredients.length === 0 };
    },
  },
  appearance: { ingredient: true },
});
