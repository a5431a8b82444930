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
  total: number;
}

export function listQuery(parameters: URLSearchParams): ListQuery {
  const { q = "", page = "", sort = "", ...filters } = Object.fromEntries(parameters);
  const number = Math.min(Math.max(1, Number.parseInt(page) || 1), 1e6);
  return {
    q: q.trim().slice(0, 200),
    page: number,
    sort: sort.replace(/^-/, ""),
    descending: sort.startsWith("-"),
    filters,
  };
}

export const offsetOf = ({ page }: ListQuery): number => (page - 1) * PAGE_SIZE;

export function pageOf<Row>(rows: readonly Row[], query: ListQuery): Paged<Row> {
  return { rows: rows.slice(offsetOf(query), offsetOf(query) + PAGE_SIZE), total: rows.length };
}
