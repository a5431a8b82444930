import { withUnbrokenNumbers } from "offizin";
import { Image, PageLink, useT } from "offizin/ui";
import { Notices, Warnings } from "#modules/catalogue/components.ts";
import type { ProductOffer } from "#modules/catalogue/exports.ts";
import { OrderForm } from "./order-form.tsx";

export function BuyBox({ offer }: { offer: ProductOffer }) {
  const t = useT();
  return (
    <div className="buy-box">
      <div className="frame plate">
        <Image picture={offer.image} sizes="20rem" decorative />
      </div>
      <div>
        <h3>{withUnbrokenNumbers(offer.name)}</h3>
        <p lang={offer.lang}>
          {offer.header && `${offer.header}. `}
          <PageLink to="product" params={{ id: offer.slug }}>
            {t("buying.details")}
          </PageLink>
        </p>
        <Warnings of={offer.warnings} heading="h4" />
        <OrderForm offer={offer} />
        <Notices of={[offer]} />
      </div>
    </div>
  );
}
