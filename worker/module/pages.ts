import type { NamedItem } from "#domain/addresses/names.ts";
import type { Route, RouteName } from "#domain/addresses/routes.ts";
import type { TypeName } from "#domain/content-types/index.ts";
import type { MessageId, Translator } from "#domain/messages.ts";
import type { Picture } from "#domain/pictures.ts";
import type { TextBlock } from "#domain/view/compose.ts";
import type { Navigation } from "#domain/view/navigation.ts";
import type { SiteView } from "#domain/view/site.ts";
import type { AppContext } from "../services/context.ts";

/** What the frame around every page shows. Modules add to it. */
export interface Shell {
  navigation: Navigation;
  market: SiteView["market"];
}

interface ShellInput {
  context: AppContext;
  site: SiteView;
  route: Route;
  /** One of the site's own blocks, as this page shows it. */
  block: (id: string) => Promise<TextBlock | undefined>;
}

/** Something that a search of the site can find, besides pages and stories. */
export interface Findable {
  /** The message `search.{kind}` heads its group of hits. */
  kind: string;
  path: string;
  title: string;
  summary: string;
  image?: Picture | null;
  /** Shown in place of a picture, and puts it first among equal hits. */
  isWarning?: true;
  /** Products are made from it, so a synonym of it finds them too. */
  isPlant?: true;
  /** These count as much as its title. */
  otherNames?: string;
  keywords?: string;
  text(this: void): string;
}

/** What a module adds to the making of any page. Its `pages.ts` exports this, and loads with the first page that is rendered. */
export interface ModulePages {
  shell?(input: ShellInput): Partial<Shell> | Promise<Partial<Shell>>;
  /** Links for the footer that a site has only sometimes. Any other is declared with its route. */
  footerRoutes?(context: AppContext): Promise<{ path: string; label: MessageId }[]>;
  /** By kind, for a section that `loadsLater`: its content, or a promise of that. */
  sections?: Record<string, (context: AppContext, site: SiteView) => unknown[] | Promise<unknown[]>>;
  /** By route: starts to read what its page will need, side by side with the site's view. */
  prefetch?: Partial<Record<RouteName, (context: AppContext, id: string, query: URLSearchParams) => Promise<unknown>>>;
  /** For a type with too many items for the site's view to name: finds them by their ids and own addresses. */
  named?: {
    [Name in TypeName]?: {
      one(context: AppContext, name: string): Promise<NamedItem | undefined>;
      many(context: AppContext, names: string[]): Promise<NamedItem[]>;
    };
  };
  /** For a visitor who has switched to a locale without their page: lists to offer instead. `from` is the site that they come from. */
  nearest?(asked: {
    site: SiteView;
    from: SiteView;
    segments: string[];
    t: Translator;
  }): { label: string; path: string }[];
  findable?(context: AppContext, site: SiteView): Findable[] | Promise<Findable[]>;
  /** Other ways to sign in. The slots `login-ways`, for professionals, and `staff-login-ways` are told the names of those that are on offer. */
  loginWays?(context: AppContext): Promise<string[]>;
  /** Whether staff must take one of those ways. */
  refusesStaffPasswords?(context: AppContext): Promise<boolean>;
  /** What the login page says for `?notice=`. */
  loginNotices?: Record<string, MessageId>;
}

export const definePages = (pages: ModulePages): ModulePages => pages;
