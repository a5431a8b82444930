import type { SectionView } from "offizin";
import { ProductGrid } from "../ui/product-grid.tsx";

export default function HeroProduct({ section: { products = [] } }: { section: SectionView }) {
  return (
    products.length > 0 && (
      <div className="hero-product">
        <ProductGrid products={products} leading />
      </div>
    )
  );
}
