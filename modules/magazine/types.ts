export { article } from "./domain/article.ts";
export { magazine } from "./domain/magazine.ts";
