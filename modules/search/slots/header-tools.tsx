import { Icon, PageLink, useT } from "offizin/ui";

export default function SearchLink() {
  const t = useT();
  return (
    <PageLink to="search" className="icon-button" aria-label={t("shell.search")} data-dialog="search">
      <Icon name="search" />
    </PageLink>
  );
}
