import { Image, PageLink } from "offizin/ui";
import type { ProductCard } from "../domain/cards.ts";
import { Notices, splitNotices } from "./notices.tsx";
import { Price } from "./price.tsx";
import { WarningMark } from "./warning-mark.tsx";

/** `leading` is for a grid at the top of a page: its names are second-level headings, and its first pictures load at once. */
export function ProductGrid({ products, leading = false }: { products: ProductCard[]; leading?: boolean }) {
  const { shared, ownOf } = splitNotices(products);
  const Heading = leading ? "h2" : "h3";
  return (
    <>
      <ul className="products">
        {products.map((product, index) => (
          <li key={product.id} className="card">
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
                {product.name}
              </PageLink>
            </Heading>
            <WarningMark of={product} />
            {product.header && <p lang={product.lang}>{product.header}</p>}
            <Price {...product} />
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
