import { type Locale, pathTo } from "offizin";
import { useT } from "offizin/ui";

export default function SearchInstead({ locale }: { locale: Locale }) {
  const t = useT();
  return (
    <a className="button quiet" href={pathTo("search", locale)}>
      {t("shell.search")}
    </a>
  );
}
