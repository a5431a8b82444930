import { Icon, useT } from "offizin/ui";
/** On a product's card or line. */
export function WarningMark({ of: product }: { of: { hasWarning?: true | undefined } }) {
  const t = useT();
  return (
    product.hasWarning && (
      <span className="warning-mark">
        <Icon name="warning" /> {t("shell.productWarning")}
      </span>
    )
  );
}
