export { blog } from "./domain/blog.ts";
export { book } from "./domain/book.ts";
export { information } from "./domain/information.ts";
export { newsletter } from "./domain/newsletter.ts";
export { video } from "./domain/video.ts";
