import type { ProductOffer } from "../../../worker/domain/view/cards.ts";
import { useWords } from "../../i18n/words.ts";
import { Image } from "../../ui/image.tsx";
import { PageLink } from "../../ui/link.tsx";
import { Notices } from "../catalogue/notices.tsx";
import { OrderForm } from "./order-form.tsx";

export function BuyBox({ offer }: { offer: ProductOffer }) {
  const words = useWords("buying");
  return (
    <div className="buy-box">
      <div className="frame plate">
        <Image picture={offer.image} sizes="20rem" decorative />
      </div>
      <div>
        <h3>{offer.name}</h3>
        <p lang={offer.lang}>
          {offer.header && `${offer.header}. `}
          <PageLink to={`produkt-detail/${offer.id}`}>{words.details}</PageLink>
        </p>
        <OrderForm offer={offer} />
        <Notices of={[offer]} />
      </div>
    </div>
  );
}
