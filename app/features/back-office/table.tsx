import type { ReactNode } from "react";
import { Link, useSearchParams } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { countLimit, listQuery, offsetOf, PAGE_SIZE } from "#domain/paging.ts";

export interface TableColumn<Row> {
  label: ReactNode;
  /** Its name in the address's `sort`, if it can be sorted. */
  sort?: string;
  cell: (row: Row) => ReactNode;
}

/** An address like the present one, with some parameters changed. */
export function useChangedQuery(): (changes: Record<string, string>) => string {
  const [present] = useSearchParams();
  return (changes) =>
    `?${new URLSearchParams(Object.entries({ ...Object.fromEntries(present), page: "", ...changes }).filter(([, value]) => value))}`;
}

export function ListPager({ total }: { total: number }) {
  const t = useT();
  const changed = useChangedQuery();
  const query = listQuery(useSearchParams()[0]);
  const [first, last] = [offsetOf(query) + 1, Math.min(offsetOf(query) + PAGE_SIZE, total)];
  return (
    <nav className="pager" aria-label={t("office.list.paging")}>
      {first <= last && (
        <span className="small">
          {total < countLimit(query)
            ? t("office.list.range", { first, last, total })
            : t("office.list.openRange", { first, last, total: total - 1 })}
        </span>
      )}
      {query.page > 1 && (
        <Link className="button quiet" to={changed({ page: String(query.page - 1) })}>
          {t("office.list.previous")}
        </Link>
      )}
      {last < total && (
        <Link className="button quiet" to={changed({ page: String(query.page + 1) })}>
          {t("office.list.next")}
        </Link>
      )}
    </nav>
  );
}

interface Props<Row> {
  label: string;
  columns: TableColumn<Row>[];
  rows: Row[];
  /** With it, the table is one page of a longer list. */
  total?: number;
  /** Replaces the words for a list without rows. */
  empty?: string;
  /** What belongs in it and how it gets there, for when it is empty without any search or filter. */
  about?: string | undefined;
}

export function Table<Row>({ label, columns, rows, total, empty, about }: Props<Row>) {
  const t = useT();
  const changed = useChangedQuery();
  const { sort: sorted, descending, q, filters } = listQuery(useSearchParams()[0]);
  const isNarrowed = q !== "" || Object.keys(filters).some((name) => name !== "type" && name !== "tab");
  return (
    <>
      {rows.length === 0 ? (
        <p className="empty">{empty ?? (isNarrowed ? t("office.list.noMatch") : (about ?? t("office.list.empty")))}</p>
      ) : (
        <div className="scrolls" role="region" aria-label={label} tabIndex={0}>
          <table className="table">
            <thead>
              <tr>
                {columns.map(({ label: heading, sort }, index) => (
                  <th
                    key={index}
                    scope="col"
                    aria-sort={sort && sort === sorted ? (descending ? "descending" : "ascending") : undefined}
                  >
                    {sort ? (
                      <Link to={changed({ sort: sort === sorted && !descending ? `-${sort}` : sort })}>{heading}</Link>
                    ) : (
                      heading
                    )}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row, index) => (
                <tr key={index}>
                  {columns.map(({ cell }, position) => (
                    <td key={position}>{cell(row)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {!!total && <ListPager total={total} />}
    </>
  );
}
