import type { CardsByType } from "offizin/ui";
import type { ProductCard } from "../domain/cards.ts";
import { ProductGrid } from "../ui/product-grid.tsx";

export default {
  product: { label: "editing.productCard", render: (card: ProductCard) => <ProductGrid products={[card]} /> },
} satisfies CardsByType;
