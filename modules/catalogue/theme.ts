// For a project's `theme/product-card.tsx` and `theme/product-page.tsx`.
export type { ProductDetails } from "./domain/product-details.ts";
export type { ProductCard } from "./domain/cards.ts";
