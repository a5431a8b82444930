export { category } from "./domain/category.ts";
export { favourites } from "./domain/favourites.ts";
export { ingredient } from "./domain/ingredient.ts";
export { product } from "./domain/product.ts";
