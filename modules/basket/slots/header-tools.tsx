import type { Shell } from "offizin/server";
import { Icon, PageLink, useRootData, useT } from "offizin/ui";

/** The site's script fills in the count. */
export default function CartLink({ shell }: { shell: Shell }) {
  const t = useT();
  const { market } = useRootData();
  return (
    shell.hasBasket && (
      <PageLink
        to="cart"
        className="icon-button"
        aria-label={t("shell.cart")}
        data-market={market}
        data-empty={t("shell.cart")}
        data-filled={t("shell.cartCount", { count: "#" })}
      >
        <Icon name="bag" />
        <span className="count" dangerouslySetInnerHTML={{ __html: "" }} />
      </PageLink>
    )
  );
}
