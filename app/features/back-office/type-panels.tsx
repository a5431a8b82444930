import type { ComponentType, ReactNode } from "react";
import type { Data, TypeName } from "#domain/content-types/index.ts";
import ofModules from "#site/slots/panels.ts";
import type { PanelData } from "#worker/module/server.ts";
import { BrandPreview } from "./item-form/brand-preview.tsx";
import { DescribeFiles, FilePanel, UploadPanel } from "./media-panels.tsx";

// What the screens of a few content types show besides the list and the form that every type gets.

interface Panels<Name extends TypeName> {
  aboveList?: ComponentType;
  /** Among the buttons at the top of the list. */
  listActions?: ComponentType;
  /** A further step for the items that are ticked in the list. `done` is how many it has just changed. */
  forSelection?: ComponentType<{ done: number | undefined }>;
  aboveForm?(props: PanelData & { id: string; data: Data<Name>; mayWrite: boolean; isLive: boolean }): ReactNode;
  /** Follows the typing. */
  inForm?(data: Data<Name>, id: string): ReactNode;
  /** Follows the typing too. */
  besideForm?(data: Data<Name>): ReactNode;
}

export type PanelsByType = { [Name in TypeName]?: Panels<Name> };

const OWN_PANELS: PanelsByType = {
  brand: { besideForm: (data) => <BrandPreview brand={data} /> },
  media: {
    aboveList: UploadPanel,
    forSelection: DescribeFiles,
    aboveForm: ({ id, data, mayWrite }) => <FilePanel id={id} media={data} mayWrite={mayWrite} />,
  },
};

const ALL: readonly PanelsByType[] = [OWN_PANELS, ...ofModules];

export const panelsOf = <Name extends TypeName>(type: Name): Panels<Name>[] =>
  ALL.flatMap((panels): Panels<Name> | [] => panels[type] ?? []);
