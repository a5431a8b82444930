import type { Data, TypeName } from "../content-types/index.ts";
import type { Market } from "../locales.ts";
import type { TranslatedField } from "../translation/fields.ts";
import type { MarketView } from "../translation/shown.ts";
import type { Audience } from "../view/audience.ts";
import type { SectionView } from "../view/compose.ts";
import type { PageOutline, Section } from "../view/pages.ts";
import type { SiteBase, SiteView } from "../view/site.ts";
import { type Item, Snapshot, type ViewInput } from "../view/snapshot.ts";

export type SectionContent = (site: SiteView, section: Section, page: PageOutline) => Partial<SectionView>;

/**
 * What a module adds to the one view of a locale's site. Its `view.ts` exports this, and names the values that it adds by
 * extending the interfaces `SiteBase`, `SiteView` and `SectionView`. All of it is pure.
 */
export interface ModuleView {
  /** The types that `base` reads. The view is made anew when one of their items changes. */
  types?: TypeName[];
  /** `soFar` has the pages, and what the modules before it have added. */
  base?(input: ViewInput, soFar: SiteBase): Partial<SiteBase>;
  /** Values of `base` that visitors do not see as they are, so that sign-off does not compare them. */
  notShown?: (keyof SiteBase)[];
  /** For a type with too many items for the base. Each of its shards is cached by itself, and depends on the `settings` too. */
  shards?: { type: TypeName; count: number; settings: TypeName[]; view(input: ViewInput): unknown[] };
  /** Completes the view, with the values of all its shards. */
  join?(site: SiteView, sharded: never[]): Partial<SiteView>;
  /** By kind: what a section shows besides its blocks. */
  sections?: Record<string, SectionContent>;
  /** By type: an item as a card in a story, or nothing if this reader does not get it. The slot `cards` renders it. */
  cards?: { [Name in TypeName]?: (site: SiteView, id: string) => object | undefined };
  /** All that a reader gets of an item with a page of its own, for sign-off to compare. `true` stands for all its values in their locale. */
  appearance?: { [Name in TypeName]?: true | ((input: ViewInput, item: Item<Name>) => unknown[]) };
  /** Who may see an item in a market, where its own fields do not say. Nothing, if it is not offered there. */
  audience?: {
    [Name in TypeName]?: (content: Snapshot, data: Data<Name>, market: Market) => Audience | "nobody" | undefined;
  };
  /** Whether anybody in a market is shown this field of an item that shows there. If not, it needs no translation. */
  showsField?: { [Name in TypeName]?: (view: MarketView, item: Item<Name>, field: TranslatedField) => boolean };
}

export const defineView = (view: ModuleView): ModuleView => view;
