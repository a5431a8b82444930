import { type Data, DEFAULT_LOCALE, localesOf, type Market } from "offizin";
import { Facts, Panel, useT } from "offizin/ui";
import type { ReactNode } from "react";
import { pharmacyLink, pharmacyTemplates, shopAddress, shopLink } from "../domain/hand-over.ts";

/** The links for a sample basket, from the values as they are being typed. */
export function HandOverExample({ id, market }: { id: Market; market: Data<"market"> }) {
  const t = useT();
  const { shop } = market;
  return (
    <Panel title={t("office.handOverExample.linksForSampleBasket")}>
      <Facts
        of={[
          [
            t("office.handOverExample.shop"),
            shop.address && (
              <code key="shop">
                {shopLink(shopAddress(shop, localesOf([id])[0] ?? DEFAULT_LOCALE), [
                  { variant: "111", amount: 2 },
                  { variant: "222", amount: 1 },
                ])}
              </code>
            ),
          ],
          ...pharmacyTemplates(market).map((pharmacy): [string, ReactNode] => [
            pharmacy.name || t("office.handOverExample.pharmacy"),
            <code key="pharmacy">
              {pharmacyLink(pharmacy, [
                { pzn: "27580899", amount: 2 },
                { pzn: "03752864", amount: 1 },
              ])}
            </code>,
          ]),
        ]}
      />
    </Panel>
  );
}
