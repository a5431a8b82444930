import type { TypeName } from "../content-types/index.ts";
import type { MessageId } from "../messages.ts";

export interface RouteSpec<Permission extends string> {
  /** After the locale. `:name` is a parameter, and `:name?` one that may be left out. */
  path: string;
  /** The file in the `routes` folder that serves it, without its extension, where the route's name does not tell. */
  file?: string;
  /** It is the back office's list of the content types that name it, and needs no file. */
  listsItems?: true;
  /** It answers with a file or with an island's JSON, and has no layout. */
  download?: true;
  /** Who may open it; everyone, if missing. */
  access?: Permission;
  /** Only markets whose settings have this flag switched on have it. */
  needs?: string;
  /** Staff must be able to get in while the holding page is up. */
  openWhileHolding?: true;
  /** Finished pages are cached for anonymous visitors. */
  cached?: true;

  /** The query parameters that change the page. A cached page never sees any other. */
  query?: readonly string[];
  /** Its `q` holds words, which would find nothing in another language. The switcher leaves them behind. */
  searchesWords?: true;
  /** Listed in the sitemap, and open to search engines. */
  indexed?: true;
  /** Whether an outside analytics script may run on it. The default is yes for a `cached` page, and no for any other. */
  allowsAnalytics?: boolean;
  /** What it says is a legal duty in one market. No redirect leads away from it, and no other market's page stands in for it. */
  mandatory?: true;
  /** Its `:id` is an item of this type, by its id or by a name of its own. */
  item?: TypeName;
  /** A locale's view lists only those of these items that it shows, and so cannot tell what other locales have. */
  itemsByLocale?: true;
  /** The stored page whose id is this path gives it its head, its markets and further sections. */
  hasStoredPage?: true;
  /** Locales can give it an address of their own, which the setting for addresses keeps in this field. */
  ownAddress?: readonly [field: string, label: MessageId];
  /** Its group, label and position in a menu of the back office or of the professionals' area. */
  menu?: readonly [group: string, label: MessageId, position: number];
  /** The footer links to it under this label. */
  footer?: MessageId;
  /** With script, a floating link to it opens the dialog of this name. */
  dialog?: string;
  /** The core sends professionals here: after their login, when a guest must give their name, or with an invitation. */
  purpose?: "professionalsStart" | "guestsName" | "application";
}
