import { Slot, useT } from "offizin/ui";
import notes from "#site/slots/price-note.ts";

/** German law wants VAT, shipping and the unit price beside every price (PAngV). */
export function Price({ priceLabel, unitPriceLabel }: { priceLabel: string; unitPriceLabel: string }) {
  const t = useT();
  if (!priceLabel) return null;
  return (
    <p className="price">
      <strong>{priceLabel}</strong>
      <span className="small">
        {unitPriceLabel && `${unitPriceLabel} · `}
        {t("shell.vat")} <Slot parts={notes} />
      </span>
    </p>
  );
}
