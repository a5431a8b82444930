import type { Data } from "../../../worker/domain/content-types/index.ts";
import { pharmacyLink, shopLink } from "../../../worker/domain/hand-over.ts";
import { useSay } from "../../i18n/say.ts";
import { Facts, Panel } from "./screen.tsx";

/** Both links for a sample basket, from the values as they are being typed. */
export function HandOverExample({ market: { shop, pharmacy } }: { market: Data<"market"> }) {
  const say = useSay();
  return (
    <Panel title={say("So sehen die Links für einen Warenkorb aus", "The links for a sample basket")}>
      <Facts
        of={[
          [
            say("Shop", "Shop"),
            shop.address && (
              <code key="shop">
                {shopLink(shop, [
                  { variant: "111", amount: 2 },
                  { variant: "222", amount: 1 },
                ])}
              </code>
            ),
          ],
          [
            say("Apotheke", "Pharmacy"),
            pharmacy.base && (
              <code key="pharmacy">
                {pharmacyLink(pharmacy, [
                  { pzn: "27580899", amount: 2 },
                  { pzn: "03752864", amount: 1 },
                ])}
              </code>
            ),
          ],
        ]}
      />
    </Panel>
  );
}
