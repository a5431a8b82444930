import { Trash2 } from "lucide-react";
import { useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { Dialog } from "#app/ui/dialog.tsx";
import type { BuildingStep } from "#domain/content/page-building.ts";
import { type Market, marketOf } from "#domain/locales.ts";
import { ToolButton } from "../editing/tool-button.tsx";
import { useBuilding } from "./use-building.ts";

/** Removes a section or an entry. For a section that several markets show, it asks whether all of them are meant. */
export function RemovePart({ section, entry, label }: { section: string; entry: string | undefined; label: string }) {
  const t = useT();
  const { take, marketsOfSection } = useBuilding();
  const market = marketOf(useRootData().locale);
  const [markets, setMarkets] = useState<Market[]>();

  function finish(step: BuildingStep): void {
    setMarkets(undefined);
    take(step, () => ".toast .undo");
  }
  const remove = () => finish({ do: "remove", section, entry });

  async function begin(): Promise<void> {
    const showing = entry ? [] : await marketsOfSection(section);
    if (showing.length > 1) setMarkets(showing);
    else remove();
  }

  return (
    <>
      <ToolButton label={label} icon={Trash2} onClick={() => void begin()} />
      {markets && (
        <Dialog title={t("editing.removeSection")} onClose={() => setMarkets(undefined)}>
          <div className="stack">
            <div className="actions">
              <button type="button" className="button" onClick={remove}>
                {t("editing.removeEverywhere", { markets: markets.join(", ") })}
              </button>
              <button type="button" className="button quiet" onClick={() => finish({ do: "hide", section, market })}>
                {t("editing.removeOnlyIn", { market })}
              </button>
            </div>
            <p className="small">{t("editing.removeOnlyInHint")}</p>
          </div>
        </Dialog>
      )}
    </>
  );
}
