import { withUnbrokenNumbers } from "offizin";
import { Image, PageLink, themed } from "offizin/ui";
import ownCard from "#site/theme/product-card.ts";
import type { ProductCard } from "../domain/cards.ts";
import { Notices, splitNotices } from "./notices.tsx";
import { Price } from "./price.tsx";
import { WarningMark } from "./warning-mark.tsx";

/** Warnings and notices then stand outside the card, so that no theme can lose them. */
const isThemed = Boolean(ownCard);

/** `leading` is for a grid at the top of a page: its names are second-level headings, and its first pictures load at once. */
export function ProductGrid({ products, leading = false }: { products: ProductCard[]; leading?: boolean }) {
  const { shared, ownOf } = splitNotices(products);
  const Heading = leading ? "h2" : "h3";
  return (
    <>
      <ul className="products">
        {products.map((product, index) => (
          <li key={product.id} className="card">
            {themed(
              ownCard,
              { product, Heading },
              <>
                <div className="frame plate">
                  <Image
                    picture={product.image}
                    sizes="(min-width: 60rem) 20rem, 50vw"
                    decorative
                    first={leading && index < 2}
                  />
                </div>
                <p className="eyebrow">{product.form}</p>
                <Heading>
                  <PageLink to="product" params={{ id: product.slug }} className="covers">
                    {withUnbrokenNumbers(product.name)}
                  </PageLink>
                </Heading>
                {!isThemed && <WarningMark of={product} />}{" "}
                {product.header && <p lang={product.lang}>{product.header}</p>}
                <Price {...product} />
              </>,
            )}
            {isThemed && <WarningMark of={product} />}
            {ownOf(product).map((notice) => (
              <p key={notice} className="small">
                {notice}
              </p>
            ))}
          </li>
        ))}
      </ul>
      <Notices of={shared} />
    </>
  );
}
