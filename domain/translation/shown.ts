import { own } from "../collections.ts";
import { contentType, ofType } from "../content-types/index.ts";
import { isVisible } from "../content/visibility.ts";
import { marketOf, translate } from "../locales.ts";
import { viewOfType } from "../module/views.ts";
import { menuLinks } from "../view/navigation.ts";
import type { SiteView } from "../view/site.ts";
import type { Item, Snapshot } from "../view/snapshot.ts";
import { visibilityIn } from "../view/visibility.ts";
import type { TranslatedField } from "./fields.ts";

/** What decides which texts a market shows. */
export interface MarketView {
  /** As its professionals see it, if it has any. */
  site: SiteView;
  /** Its settings and rules. */
  settings: Snapshot;
}

/** Whether anybody in a locale's market may be shown a field, once its item is published. */
export function isShownIn(view: MarketView, item: Item, field: TranslatedField): boolean {
  const { site, settings } = view;
  const visibility = visibilityIn(settings, item, marketOf(site.locale));
  if (!isVisible(visibility) && visibility !== "issueNotPublished") return false;
  const showsField = viewOfType("showsField", item.type);
  if (showsField) return showsField(view, item as never, field);
  if (ofType("navigation")(item))
    return menuLinks(site.navigation).some(({ label }) => label === translate(field.texts, site.locale));
  return !contentType(item.type).block || Boolean(own(site.images, item.id));
}
