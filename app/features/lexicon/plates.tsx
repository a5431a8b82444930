import type { IngredientCard } from "../../../worker/domain/view/core.ts";
import { Image } from "../../ui/image.tsx";
import { PageLink } from "../../ui/link.tsx";

/** Herbarium sheets, each with its label. */
export function Plates({ ingredients }: { ingredients: (IngredientCard & { amount?: string })[] }) {
  return (
    <ul className="plates">
      {ingredients.map(({ id, name, lang, latinName, image, amount }) => (
        <li key={id} className="card">
          <div className="frame plate">
            <Image picture={image} sizes="16rem" decorative />
          </div>
          <div className="plate-label">
            <PageLink to={`signatur-detail/${id}`} className="covers" lang={lang}>
              {name}
            </PageLink>
            <i lang="la">{latinName}</i>
            {amount && <span>{amount}</span>}
          </div>
        </li>
      ))}
    </ul>
  );
}
