import { mapValues } from "#domain/collections.ts";

/** What a company has after some years. */
const USUAL = {
  articles: 300,
  pictures: 2000,
  professionals: 6000,
  subscribers: 15_000,
  messages: 2000,
  revisions: 20_000,
  redirects: 1000,
  products: 82,
  /** Each of blog posts and questions. */
  posts: 30,
};

export type Size = typeof USUAL;

export const SIZES = { usual: USUAL, large: { ...(mapValues(USUAL, (count) => 10 * count) as Size), products: 700 } };
