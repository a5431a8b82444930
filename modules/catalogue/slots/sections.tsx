import type { SectionView } from "offizin";
import { SectionLead } from "offizin/ui";
import { ProductGrid } from "../ui/product-grid.tsx";

const withProducts = (section: SectionView) => (
  <>
    <SectionLead section={section} />
    <ProductGrid products={section.products ?? []} />
  </>
);

export default { products: withProducts, favourites: withProducts };
