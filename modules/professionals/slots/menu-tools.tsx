import type { Shell } from "offizin/server";
import { Icon, PageLink, useRootData, useT } from "offizin/ui";

export default function AreaLink({ shell }: { shell: Shell }) {
  const t = useT();
  const { professional, staff } = useRootData();
  const isInside = Boolean(professional ?? staff?.editsContent);
  return (
    shell.market.professionals && (
      <PageLink
        to={isInside ? "professional/overview" : "accounts/professional-login"}
        className="tool"

        data-dialog={isInside ? undefined : "login"}
      >
        <Icon name="lock" />
        <span>{t("shell.professionals")}</span>
      </PageLink>
    )
  );
}
