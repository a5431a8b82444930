import type { ComponentProps, ComponentType, ReactNode } from "react";
import { useT } from "#app/routing/messages.tsx";
import type { Data, TypeName } from "#domain/content-types/index.ts";
import type { ItemLink } from "#worker/services/content/titles.ts";
import { HandOverExample } from "./hand-over-example.tsx";
import { FilePanel, UploadPanel } from "./media-panels.tsx";
import { Places } from "./screen.tsx";
import { TrackingPanel } from "./tracking-panel.tsx";

// What the screens of a few content types show besides the list and the form that every type gets.

/** Read for an item's screen, if its type has a loader here. */
export interface PanelData {
  statistics?: ComponentProps<typeof TrackingPanel>;
  objected?: { places: ItemLink[]; isPartial: boolean };
}

interface Panels<Name extends TypeName> {
  aboveList?: ComponentType;
  aboveForm?(props: PanelData & { id: string; data: Data<Name>; mayWrite: boolean }): ReactNode;
  /** Follows the typing. */
  inForm?(data: Data<Name>): ReactNode;
}

function Objected({ products }: { products: PanelData["objected"] }) {
  const t = useT();
  return (
    !!products?.places.length && (
      <div className="note bad" role="status">
        <strong>{t("office.item.objectedProducts")}</strong>
        <Places of={products.places} isPartial={products.isPartial} />
      </div>
    )
  );
}

const PANELS: { [Name in TypeName]?: Panels<Name> } = {
  media: {
    aboveList: UploadPanel,
    aboveForm: ({ id, data, mayWrite }) => <FilePanel id={id} media={data} mayWrite={mayWrite} />,
  },
  trackingLink: { aboveForm: ({ statistics }) => statistics && <TrackingPanel {...statistics} /> },
  market: { inForm: (market) => <HandOverExample market={market} /> },
  rules: { aboveForm: ({ objected }) => <Objected products={objected} /> },
  wording: { aboveForm: ({ objected }) => <Objected products={objected} /> },
};

export const panelsOf = <Name extends TypeName>(type: Name): Panels<Name> => PANELS[type] ?? {};
