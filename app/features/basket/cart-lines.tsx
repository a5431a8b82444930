import { lineKey } from "../../../worker/domain/basket.ts";
import type { PricedLine } from "../../../worker/domain/checkout.ts";
import { own } from "../../../worker/domain/collections.ts";
import type { ProductView } from "../../../worker/domain/view/products.ts";
import { fill, useWords } from "../../i18n/words.ts";
import { Icon } from "../../ui/icons.tsx";
import { Image } from "../../ui/image.tsx";
import { PageLink } from "../../ui/link.tsx";
import { AmountOptions, usePackLabel } from "./order-form.tsx";
import { useBasket } from "./store.ts";

interface Props {
  lines: PricedLine[];
  products: Record<string, Pick<ProductView, "name" | "image" | "notices">>;
  money: (cents: number) => string;
  numberName: string;
}

export function CartLines({ lines, products, money, numberName }: Props) {
  const words = useWords("cart");
  const labelOf = usePackLabel();
  const { change } = useBasket();

  return (
    <ul className="cart-lines">
      {lines.map(({ line, pack }) => {
        const product = pack && own(products, line.product);
        const name = product ? `${product.name}, ${labelOf(pack)}` : line.text;
        return (
          <li key={lineKey(line)} className={pack ? undefined : "unavailable"}>
            <div className="frame plate">
              <Image picture={product?.image} sizes="6rem" decorative />
            </div>
            <div>
              <h3>{product ? <PageLink to={`produkt-detail/${line.product}`}>{name}</PageLink> : name}</h3>
              {line.pzn && (
                <p className="small">
                  {numberName} {line.pzn}
                </p>
              )}
              {pack?.priceLabel && (
                <p className="small">{[pack.priceLabel, pack.unitPriceLabel].filter(Boolean).join(" · ")}</p>
              )}
              {product?.notices.map((notice) => (
                <p key={notice} className="small screen-only">
                  {notice}
                </p>
              ))}
              {!pack && <p className="problem">{words.unavailable}</p>}
            </div>
            <div className="cart-amount">
              {pack && (
                <select
                  aria-label={fill(words.amountOf, { name })}
                  value={line.amount}
                  onChange={(event) => change({ type: "set", line, amount: Number(event.target.value) })}
                >
                  <AmountOptions from={0} />
                </select>
              )}
              <strong className="print-only">{line.amount} ×</strong>
              {pack?.channel === "shop" && <strong>{money((pack.price ?? 0) * line.amount)}</strong>}
              <button
                type="button"
                className="icon-button"
                aria-label={fill(words.remove, { name })}
                onClick={() => change({ type: "set", line, amount: 0 })}
              >
                <Icon name="close" />
              </button>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
