import type * as z from "zod";
import type { RouteName } from "../addresses/routes.ts";
import type { TypeName } from "../content-types/index.ts";
import type { Locale } from "../locales.ts";
import type { WordingRules } from "../markets/wording-check.ts";
import type { Message, MessageId } from "../messages.ts";
import type { Permission } from "../permissions.ts";
import { STALE_MARKS } from "../translation/marks.ts";
import type { Snapshot } from "../view/snapshot.ts";
import { type DataOf, group, type GroupWidget, type Shape, staleMarks } from "./fields.ts";
import { hasTranslations } from "./walk.ts";

/** Problems by the dotted path of their field. */
export type Problems = Record<string, Message>;

/** A value that no two items of a type may share. */
export interface Claim {
  value: string;
  /** The field that holds it. */
  path: string;
  problem(owner: string): Message;
}

/** What a rule that looks beyond its item is told. */
export interface Surroundings<Data> {
  /** The types that the rule asked for, with the other changes of the same write laid over them. */
  content: Snapshot;
  /** The item's newest revision before this write. */
  previous: Data | undefined;
  published: Data | undefined;
}

interface Preparing<Data> {
  /** Unlike the published values, these outlast a withdrawal. */
  lastPublished: Data | undefined;
  /** For a type that `borrows`: that item and the site's settings. */
  content: Snapshot;
  isPublishing: boolean;
}

/** All that is special about a type. The store, the write path and the back office know no type by name. */
interface Traits<Data> {
  label: MessageId;
  plural: MessageId;
  /** Who sees published items on the site. `staff` types never enter a bundle. */
  readers: "public" | "professional" | "staff";
  writers: Permission;
  /** Who sees its items in the back office, if not all who may read content. */
  staffReaders?: Permission;
  /** A change takes effect at once: in no release, at no later time, and without sign-off. */
  urgent?: true;

  /**
   * Its screens in the back office: the route that lists it, with its place among that list's tabs, and the address
   * of its form. A `:name` there is that field's value. Without screens it is edited in place.
   * `create` is where a new item begins, if not in an empty form.
   */
  screens?: {
    list: ListRoute;
    tab?: number;
    edit: `${string}-edit${"" | `/:${string}`}`;
    create?: ListRoute;
    /** For an `urgent` type: what its withdrawal is called, and the question before it. */
    ending?: { label: MessageId; question: MessageId };
    /** What belongs here and how it gets here. It stands in the empty list, or on the settings screen above its items. */
    lead?: MessageId;
  };
  /** The field that names an item. Without one, its id does. */
  title?: string;
  /** Further fields that its list shows. A choice among them is also a filter. */
  columns?: string[];
  /** The link of the picture that its list shows, where that is not its field `image`. */
  thumbnail?(id: string, data: Data): string;
  /** Where an item shows on the site, as a `routePath`. */
  address?(id: string, data: Data): string;
  /** The fields that visitors see, for a type with `hasPages`. An extension adds to these. */
  shown?: readonly string[];
  /**
   * Each item has a page at its `address`, in its `markets`. It is then in `site.items`, the sitemap, the search and the
   * records, and has a live preview.
   */
  hasPages?: true;
  /** It is exported and imported as a spreadsheet. A row without an id is matched by `claim`, and needs these `columns`. */
  csv?: {
    columns: string[];
    claim?(cells: Record<string, string>): string;
    /** What other programs call its columns. */
    headers?: Record<string, string[]>;
    /** Why a row of another program's file cannot be taken, given the cells that are left out by their headers in lower case. */
    skips?(others: Record<string, string>): Message | undefined;
  };
  /** The most items that a site may have outside the bin, and the most characters of them all if bundles hold them whole. */
  limit?: { items: number; characters?: number };
  /** Its items are dated, have a body that is read by itself, and stand in paged lists and in the search index. */
  story?: {
    /** The list that has the item, and its place there, from the top down. The defaults are the type's name and the date. */
    listing?(data: Data): { list: string; order: string };
    /** The relation to an item that must be published for this one to show. */
    within?: { field: string; type: TypeName };
  };
  /** Further values by which an item is found or ordered, by name. */
  index?(data: Data, createdAt: number): Record<string, string>;
  /** Splits the type into parts that are cached, and rebuilt after a change, each by itself. */
  shard?(id: string, data: Data): string | number;
  /** It shows only where another item uses it, as a file or a category does. */
  seenThroughUsers?: true;
  /** The one locale in which an item has any effect, if there is only one. */
  onlyIn?(data: Data): Locale | undefined;
  /** Withdrawing one shows another in its place, and so may need sign-off. */
  hasFallback?: true;
  /** Any change may be refused because of its items, so publishing one has all that wait checked again. */
  limitsAllChanges?: true;
  /** Its values become part of the views of the items that use it, as a picture's size and alt text do. */
  embedded?: true;

  /** A type with fixed items has exactly these, with these values until someone saves others. */
  fixed?: Record<string, object>;
  /** Ids of items that the site cannot do without. */
  essential?: string[];
  /** An item is a block of a page: it is edited there, and its id starts with the page's. */
  block?: true;
  /** An item is made by uploading a file, never by a form. */
  uploaded?: true;
  /** Its form's uploads may be SVG. */
  takesSvg?: true;
  /** For a type with an item for each locale. Whoever reviews that locale may write it. */
  localeOf?(id: string): string;
  /** A new item's id, where that is not the slug of its title. */
  newId?(slug: string, random: string): string;

  /** Adapts a copy, beyond its title. `false` offers no copying. */
  copy?: false | { adapt(data: Data, id: string): Data };
  /** The ids of its blocks, which are copied with it. */
  blocks?(id: string, data: Data): string[];

  /** Brings a revision of an older shape up to date, when a field was renamed or changed. A new field needs none. */
  upgrade?(this: void, stored: Record<string, unknown>): Record<string, unknown>;
  /** Derives values before saving, given the published ones. */
  prepare?(data: Data, published: Data | undefined, preparing: Preparing<Data>): Data;
  /** The relation whose item `prepare` copies values from. */
  borrows?: { field: string; type: TypeName };
  /** Rules that span fields. They hold for drafts too. */
  check?(data: Data, id: string): Problems;
  /** Further such rules, which a draft need not meet yet. */
  checkToPublish?(data: Data, id: string): Problems;
  /** Rules that need items of other types. They hold `from` a draft on, or only for publishing. */
  checkAgainst?: {
    types: TypeName[];
    from: "draft" | "publish";
    check(data: Data, around: Surroundings<Data>): Problems;
  };
  /** Values that must be unique. They are taken `from` a draft on, or only by publishing. */
  unique?: { from: "draft" | "publish"; claims(data: Data, id: string): Claim[] };
  /** Its items lead on to one another by their claims, as redirects do, and must not form a circle. */
  chain?: { path: string; next(data: Data, start: Data): string[] };
  /** An item must be published for as long as a published one uses it. This says so. */
  neededBy?: MessageId;
  /** Which of the items that use this one would break if it had these values, or none. They then stand against that. */
  breaks?(before: Data, after: Data | undefined): "all" | "public" | undefined;
  /** The links in an item, where the kinds of its fields do not tell. */
  links?(data: Data): { link: string; path: string }[];
  /** It is published only while visitors can open all that it links to. */
  needsOpenLinks?: true;
  /** Visitors or professionals read its texts, so they are checked for healing promises. */
  wordingCheck?: WordingRules<Data>;
}

type ListRoute = Extract<RouteName, `office/${string}`>;

export interface ContentType<Data> extends Traits<Data> {
  fields: Shape;
  schema: z.ZodType<Data>;
  widget: GroupWidget;
  lenient?: () => z.ZodType;
}

/** What follows from a type's fields. */
export function shapeOf<Fields extends Shape>(
  { label, urgent }: Pick<Traits<never>, "label" | "urgent">,
  fields: Fields,
) {
  const isTranslated = !urgent && Object.values(fields).some(({ widget }) => hasTranslations(widget));
  return { fields, ...group(label, { ...fields, ...(isTranslated && { [STALE_MARKS]: staleMarks() }) }) };
}

/** The site's view holds such items whole. */
const LIMIT_OF_PAGES = { items: 2000, characters: 2_000_000 };

/** Validation, forms, lists, import, export and the API all derive from this one declaration. */
export function defineType<Fields extends Shape>({
  fields,
  ...traits
}: {
  fields: Fields;
  title?: keyof NoInfer<Fields>;
  columns?: (keyof NoInfer<Fields>)[];
  shown?: (keyof NoInfer<Fields>)[];
} & Traits<NoInfer<DataOf<Fields>>>): ContentType<DataOf<Fields>> {
  return { ...(traits.hasPages && { limit: LIMIT_OF_PAGES }), ...traits, ...shapeOf(traits, fields) };
}
