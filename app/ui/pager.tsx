import { inLocale, onPage } from "#domain/addresses/paths.ts";
import { useT } from "../routing/messages.tsx";
import { useRootData } from "../routing/root-data.ts";
import { Link } from "./link.tsx";

/** Under a list that has pages. */
export function Pager({ page, hasMore }: { page: number; hasMore: boolean }) {
  const t = useT();
  const { locale, path } = useRootData();
  if (page === 1 && !hasMore) return null;
  const hrefOf = (number: number) => inLocale(locale, onPage(path, number));
  return (
    <nav className="turn-page" aria-label={t("shell.pages")}>
      {page > 1 && (
        <Link href={hrefOf(page - 1)} rel="prev">
          {t("shell.previousPage")}
        </Link>
      )}
      <span aria-current="page">{t("shell.page", { page })}</span>
      {hasMore && (
        <Link href={hrefOf(page + 1)} rel="next">
          {t("shell.nextPage")}
        </Link>
      )}
    </nav>
  );
}
