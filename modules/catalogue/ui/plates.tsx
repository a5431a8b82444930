import { Image, OptionalLink } from "offizin/ui";
import type { IngredientCard } from "../domain/ingredients.ts";

/** Herbarium sheets, each with its label. */
export function Plates({ ingredients }: { ingredients: (IngredientCard & { amount?: string })[] }) {
  return (
    <ul className="plates">
      {ingredients.map(({ id, slug, name, lang, latinName, image, amount }) => (
        <li key={id} className="card">
          <div className="frame plate">
            <Image picture={image} sizes="16rem" decorative />
          </div>
          <div className="plate-label">
            <OptionalLink to="ingredient" params={{ id: slug }} className="covers" lang={lang}>
              {name}
            </OptionalLink>
            <i lang="la">{latinName}</i>
            {amount && <span>{amount}</span>}
          </div>
        </li>
      ))}
    </ul>
  );
}
