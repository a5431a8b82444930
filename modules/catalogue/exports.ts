// For the modules that need this one.
export { MAX_AMOUNT } from "./domain/amounts.ts";
export { articleNumberName, articleNumberOfBarcode, isValidGtin } from "./domain/article-numbers.ts";
export { productCard, type ProductOffer, productOffer } from "./domain/cards.ts";
export { type Ordering, pharmacyLink, shopLink } from "./domain/hand-over.ts";
export { type IngredientCard, viewIngredients } from "./domain/ingredients.ts";
export { noticePackLabel, packLabel } from "./domain/pack-label.ts";
export type { PriceSource } from "./domain/price-source.ts";
export { decided, UNDECIDED } from "./domain/product.ts";
export type { PackView, ProductView } from "./domain/products.ts";
export { productsOfSection } from "./domain/site.ts";
export { type Warning, warningsOf, warningsStamp } from "./domain/warnings.ts";
