import type { SQL } from "drizzle-orm";
import type { Data, ItemKey, TypeName } from "#domain/content-types/index.ts";
import type { Locale } from "#domain/locales.ts";
import type { Message, MessageGroup, MessageId } from "#domain/messages.ts";
import type { ReleaseName, ReleaseState } from "#domain/releases/release.ts";
import type { SiteView } from "#domain/view/site.ts";
import type { Item } from "#domain/view/snapshot.ts";
import type { Endpoint } from "../api/endpoint.ts";
import type { Statement } from "../platform/database.ts";
import type { Env } from "../platform/env.ts";
import type { Publication } from "../services/content/after-publishing.ts";
import type { Plan } from "../services/content/plan.ts";
import type { Previewer } from "../services/content/previews.ts";
import type { Recorder } from "../services/content/records.ts";
import type { AppContext } from "../services/context.ts";
import type { Mail, MailTraits } from "../services/mail/compose.ts";
import type { TodoSource } from "../services/office/todos.ts";
import type { Imported, Upload } from "../services/spreadsheets/sheet.ts";

export interface Job {
  /** The log names it when it fails. */
  name: string;
  /** Cron runs each minute, and so does a job without this. */
  hourly?: true;
  /** It waits for an outside service, and so runs after all others. */
  isSlow?: true;
  /** Whom the records name for what it writes, if not "cron". */
  author?: string;
  /** Runs may overlap or be skipped, so it looks at what is due. */
  run(context: AppContext, now: number): Promise<unknown>;
}

/** What a module holds about a person. It is part of their export, and goes when they are erased. */
export interface PersonalData {
  /** By its name in the export. `isOwn` is for the person themselves, who get their drafts and none of the staff's notes. */
  kinds: Record<string, { label: MessageId; read(env: Env, email: string, isOwn: boolean): Promise<object | null> }>;
  /** Deletes what is stored about some addresses. A restore repeats this. `emails` is an SQL list, for `where email in ${emails}`. */
  deletions?(emails: SQL): Statement[];
  /** What else an erasure does, after all deletions. */
  erasure?(context: AppContext, email: string): Promise<Statement[]>;
  /** The screen says this before an erasure. */
  note?: MessageId;
}

/** What modules have loaded for a screen. Each adds its own values to this. */
export interface PanelData {
  /** Of an item: how many people its withdrawal would affect, and the question to ask first. */
  affected?: Affected | undefined;
}

export interface Affected {
  count: number;
  question: Message;
}

/** What the screens of one type load and do besides the list and the form that every type gets. The slot `panels` shows it. */
export interface ItemScreen {
  load?(context: AppContext, id: string): Promise<PanelData>;
  /** The id for an item that its form makes from these unchecked values. Without one, it gets the usual. */
  newId?(context: AppContext, values: unknown): Promise<string | undefined>;
  /** Whom the withdrawal of these items would affect. */
  affected?(context: AppContext, ids: string[]): Promise<Affected>;
  /** Further steps for the items that are ticked in the list. Each tells how many it has changed. */
  steps?: Record<string, (this: void, context: AppContext, ids: string[], values: unknown) => Promise<number>>;
  /** Another program's file that the type's import takes too. */
  importer?: {
    lead: MessageId;
    recognises(upload: Upload): Promise<boolean>;
    run(context: AppContext, upload: Upload, options: { apply: boolean; locale: Locale }): Promise<Imported>;
  };
}

export interface Feed {
  /** For `llms.txt`. */
  about: string;
  type: string;
  isOffered(site: SiteView): boolean;
  render(context: AppContext, site: SiteView, origin: string): string | Promise<string>;
}

export interface LinkedDocument {
  link: string;
  name: string;
  size: number;
}

/** What a module does. Its `server.ts` exports this, and loads when a request first needs any of it. */
export interface ModuleServer {
  /** Calls under `/api`. */
  endpoints?: Endpoint[];
  /** Short links, as `/go/{code}`: where one leads. `isVisit` is false for a request that only looks. */
  shortLinks?: {
    type: TypeName;
    follow(context: AppContext, code: string, isVisit: boolean): Promise<string>;
    document(context: AppContext, code: string): Promise<LinkedDocument | undefined>;
  };
  jobs?: Job[];
  /** Deletes what has been kept long enough. It runs each hour. */
  retention?(days: Data<"site">["retention"], now: number): Statement[] | Promise<Statement[]>;
  /** For the start screen, sorted by `position`. The core's positions are 30, 35, 60 and 80. */
  todos?: TodoSource[];
  personalData?: PersonalData;
  /** Deletes its fictional rows when the demo is removed. */
  demoRemoval?: Statement[];
  /** An SQL condition: a row of this module still refers to the private file with this `blob`, so the file must not be deleted. */
  holdsFile?(blob: SQL): SQL;
  /** Rules that look beyond one item. Each adds to its plans' problems, with a fixed number of queries. */
  checks?: ((context: AppContext, plans: Plan[]) => Promise<void>)[];
  /** Statements for the batch that writes these plans. Mails among them are sent. */
  alongsideWrite?(context: AppContext, plans: readonly Plan[]): Promise<Statement[]>;
  /**
   * Hears within a minute of what has been published or withdrawn, in whatever way. If it throws, it hears of the same
   * again, and so it may when two runs overlap.
   */
  afterPublishing?(context: AppContext, publications: Publication[]): Promise<void>;
  /** How its kinds of mail are sent, if not as usual. */
  mails?: Partial<Record<Mail["kind"], MailTraits>>;
  /** The mail that tells the admins at once when a vital one is refused. */
  alertIfVitalMailFails?: Mail["kind"];
  /** Hears what a visitor has done, such as a `download` or a `signUp`. It must not make them wait. */
  visitorActed?(context: AppContext, action: string, subject: string): void;
  itemScreens?: Partial<Record<TypeName, ItemScreen>>;
  /** For a release's screen, given the changes that it shows. The slots `release-review`, `release-change` and `before-approval` show it. */
  releaseScreen?: (
    context: AppContext,
    release: ReleaseName & { state: ReleaseState },
    changes: ItemKey[],
  ) => Promise<PanelData>;
  /** What else a record has on its items at its time. The slot `record` shows it. */
  recordNotes?: (
    context: AppContext,
    record: { items: Item[]; timestamp: number; locale: Locale },
  ) => Promise<PanelData>;
  /** What the settings screen shows and does for it. The slot `settings` shows it. */
  settings?: {
    load(context: AppContext): Promise<PanelData>;
    actions: Record<string, (context: AppContext) => Promise<unknown>>;
  };
  /** By type: what an item's page shows, for the preview beside its form and for the records. The slot `shown` renders it. */
  previews?: { [Name in TypeName]?: Previewer<Name> };
  records?: Partial<Record<TypeName, Recorder>>;
  /** The groups of messages that its previews and records need. */
  shownMessages?: MessageGroup[];
  /** By name, under `/{locale}/feeds/`. Each is made from what an anonymous visitor gets. */
  feeds?: Record<string, Feed>;
  /** The `routePath` of each item that search engines should know. */
  sitemap?(context: AppContext, site: SiteView): string[] | Promise<string[]>;
  /** Its items whose pages give search engines no description. */
  undescribed?(context: AppContext, site: SiteView): Promise<ItemKey[]>;
}

export const defineServer = (server: ModuleServer): ModuleServer => server;
