import { PageLink, useT } from "offizin/ui";

export default function ShippingLink() {
  const t = useT();
  return (
    <PageLink to="cart" params={{ hash: "shipping" }}>
      {t("shell.shipping")}
    </PageLink>
  );
}
