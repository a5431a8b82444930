export const PAGE_SIZE = 50;

/** What a list screen keeps in its address. */
export interface ListQuery {
  q: string;
  page: number;
  sort: string;
  descending: boolean;
  filters: Record<string, string>;
}

export interface Paged<Row> {
  rows: Row[];
  /** Counting stops `COUNTED_AHEAD` rows after the page's start. */
  total: number;
}

/** Counting a long list would cost more than showing its page. */
export const COUNTED_AHEAD = 1000;

export const pageNumber = (given: string | null | undefined): number =>
  Math.min(Math.max(1, Number.parseInt(given ?? "") || 1), 1e6);

export function listQuery(parameters: URLSearchParams): ListQuery {
  const { q = "", page = "", sort = "", ...filters } = Object.fromEntries(parameters);
  return {
    q: q.trim().slice(0, 200),
    page: pageNumber(page),
    sort: sort.replace(/^-/, ""),
    descending: sort.startsWith("-"),
    filters,
  };
}

export const offsetOf = ({ page }: ListQuery): number => (page - 1) * PAGE_SIZE;

/** A total of this many stands for "more than". */
export const countLimit = (query: ListQuery): number => offsetOf(query) + COUNTED_AHEAD + 1;

/** How many files a picker is given at a time. */
export const PICKER_LENGTH = 60;

/** A to-do list says "100+" for more. */
export const QUEUE_COUNTED = 100;
