import { useWords } from "../../i18n/words.ts";
import { PageLink } from "../../ui/link.tsx";

/** German law wants VAT, shipping and the unit price beside every price (PAngV). */
export function Price({ priceLabel, unitPriceLabel }: { priceLabel: string; unitPriceLabel: string }) {
  const words = useWords("shell");
  if (!priceLabel) return null;
  return (
    <p className="price">
      <strong>{priceLabel}</strong>
      <span className="small">
        {unitPriceLabel && `${unitPriceLabel} · `}
        {words.vat} <PageLink to="cart#shipping">{words.shipping}</PageLink>
      </span>
    </p>
  );
}
