import { own } from "offizin";
import { Icon, Image, PageLink, useT } from "offizin/ui";
import { flushSync } from "react-dom";
import { usePackLabel, WarningMark } from "#modules/catalogue/components.ts";
import type { ProductView } from "#modules/catalogue/exports.ts";
import { lineKey } from "../domain/basket.ts";
import type { PricedLine } from "../domain/checkout.ts";
import { AmountOptions } from "./packs.tsx";
import { useBasket } from "./store.ts";

interface Props {
  lines: PricedLine[];
  products: Record<string, Pick<ProductView, "name" | "image" | "notices"> & { slug?: string }>;
  money: (cents: number) => string;
  warned: string[];
  numberName: string;
}

export function CartLines({ lines, products, money, warned, numberName }: Props) {
  const t = useT();
  const labelOf = usePackLabel();
  const { change } = useBasket();
  /** The focus would be lost with a line that goes. */
  function setAmount(control: HTMLElement, line: PricedLine["line"], amount: number): void {
    const item = control.closest("li");
    const neighbour = (item?.nextElementSibling ?? item?.previousElementSibling)?.querySelector("button");
    const cart = control.closest(".cart");
    flushSync(() => change({ type: "set", line, amount }));
    if (amount === 0)
      (neighbour ?? cart?.querySelector<HTMLElement>(".cart-empty a") ?? cart?.querySelector("a"))?.focus();
  }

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
              <h3>
                {product ? (
                  <PageLink to="product" params={{ id: product.slug ?? line.product }}>
                    {name}
                  </PageLink>
                ) : (
                  name
                )}
              </h3>
              {warned.includes(line.product) && (
                <PageLink to="product" params={{ id: line.product }}>
                  <WarningMark of={{ hasWarning: true }} />
                </PageLink>
              )}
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
              {!pack && <p className="problem">{t("cart.unavailable")}</p>}
            </div>
            <div className="cart-amount">
              {pack && (
                <select
                  aria-label={t("cart.amountOf", { name })}
                  value={line.amount}
                  onChange={({ target }) => setAmount(target, line, Number(target.value))}
                >
                  <AmountOptions from={0} />
                </select>
              )}
              <strong className="print-only">{line.amount} ×</strong>
              {pack?.channel === "shop" && <strong>{money((pack.price ?? 0) * line.amount)}</strong>}
              <button
                type="button"
                className="icon-button"
                aria-label={t("cart.remove", { name })}
                onClick={({ currentTarget }) => setAmount(currentTarget, line, 0)}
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
