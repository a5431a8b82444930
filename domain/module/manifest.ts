import type { RouteSpec } from "../addresses/route-spec.ts";
import type { PageTemplate } from "../content/page-templates.ts";
import type { SectionDesign } from "../content/sections.ts";
import type { MessageId } from "../messages.ts";

/** What a module is, as plain data. Its `index.ts` exports this. */
export interface Manifest {
  /** The modules that it imports from. */
  needs?: readonly string[];
  /** Its addresses by name. Each has a file in its `routes` folder, and those named `office/…` in `routes/office`. */
  routes?: Record<string, RouteSpec<string>>;
  /** A component around all routes whose names start with `prefix`. */
  layout?: { prefix: string; file: string };
  /** Groups of the back office's menu. The core's stand at 10, 20, 25, 30, 60 and 70. */
  menus?: Record<string, { label: MessageId; position: number }>;
  /** Roles for staff. No API token can have one, since they see personal data. */
  roles?: Record<string, MessageId>;
  /** The same for roles that each market has: `service` gives `service_de` and so on. A permission names it as `service`. */
  marketRoles?: Record<string, MessageId>;
  /** Kinds of API token that are valid at one address alone. A permission names a kind as it does a role. */
  tokenKinds?: Record<string, { label: MessageId; lead: MessageId; path: `/api/${string}` }>;
  /** For each permission, the roles that have it. */
  permissions?: Record<string, readonly string[]>;
  /** Kinds of section for stored pages. */
  sections?: Record<string, SectionDesign>;
  pageTemplates?: Record<string, PageTemplate>;
  /** Texts that belong to the whole site and are edited in place, with their labels. */
  blocks?: Record<string, MessageId>;
  /** By type: the names of the fields that its `extensions.ts` adds. Their values are carried along while it is switched off. */
  addsFields?: Record<string, readonly string[]>;
  /** Its tables. `deploy` and `doctor` name what lies in them while the module is switched off, and `deploy` empties those that hold only its working state. A training copy gets only those that say so. */
  tables?: Record<string, { isPersonal: boolean; isWorkingState?: true; inTrainingCopy?: true }>;
  /** It cannot be switched off while one of these SQL queries has a row. The keys say why. */
  neededWhile?: Record<string, string>;
  /** What a project can leave out, with `without: ["module.part"]`. `isLeftOut` tells the code. */
  optionalParts?: Record<string, Pick<Manifest, "neededWhile">>;
}

// oxlint-disable-next-line typescript/no-generated-empty-object-type
type NoEntries = Record<never, never>;
type Parts = "routes" | "permissions" | "sections";

export function defineModule<const Given extends Manifest>(
  manifest: Given,
): Given & Record<Exclude<Parts, keyof Given>, NoEntries> {
  return { routes: {}, permissions: {}, sections: {}, ...manifest };
}

/** For a route that anyone may read: cached, and in the sitemap. */
export const OPEN_PAGE = { cached: true, indexed: true } as const;

/** For a route that lists the content types which name it. The core serves it. */
export const LIST_SCREEN = { access: "content:read", listsItems: true } as const;
