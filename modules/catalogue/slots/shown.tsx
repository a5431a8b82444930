import type { Shown } from "offizin/server";
import { ProductPage } from "../ui/product-page.tsx";
import { Warnings } from "../ui/warnings.tsx";

export default function ShownProduct({ shown: { product, warnings = [] } }: { shown: Shown }) {
  return product ? <ProductPage product={product} /> : <Warnings of={warnings} />;
}
