import type { TypeName } from "offizin";
import type { PanelData } from "offizin/server";
import { ActionButton, Time, useT } from "offizin/ui";

export default function Prices({ type, data: { prices } }: { type: TypeName; data: PanelData }) {
  const t = useT();
  if (type !== "market") return null;
  return (
    <>
      {prices && prices.problems.length > 0 && (
        <p className="note bad">
          <Time at={prices.at} />: {t("errors.pricesStay", { list: prices.problems.join("; ") })}
        </p>
      )}
      <ActionButton intent="prices" done={t("office.settings.pricesAreCurrent")}>
        {t("office.settings.fetchPricesFromShopify")}
      </ActionButton>
    </>
  );
}
