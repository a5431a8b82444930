import {
  byId,
  foreignLang,
  type Named,
  nameIn,
  type Picture,
  pictureOf,
  sortedByName,
  sourceOf,
  translate,
  type ViewInput,
} from "offizin";

export interface IngredientCard extends Named {
  slug: string;
  lang?: string;
  latinName: string;
  kind: "plant" | "mineral";
  image: Picture | null;
}

export function viewIngredients(input: ViewInput): Record<string, IngredientCard> {
  const cards = input.content.all("ingredient").map(({ id, data }) => {
    const name = translate(data.name, input.locale);
    const lang = foreignLang(sourceOf(data.name, input.locale), input.locale);
    const slug = nameIn(input.locale, id, data.slug);
    return {
      id,
      slug,
      name,
      ...lang,
      latinName: data.latinName,
      kind: data.kind,
      image: pictureOf(input, data.image, name),
    };
  });
  return byId(sortedByName(cards, input.locale));
}
