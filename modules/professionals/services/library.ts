import { type SQL, sql } from "drizzle-orm";
import { found, pageNumber, requirePermission, type StoryCard, type ViewInput } from "offizin";
import {
  type AppContext,
  ContentQueries,
  inOrder,
  inPages,
  type Listing,
  type Position,
  readCards,
  readProfessionalSite,
  type Slice,
  spelled,
  storiesAbove,
  storySlice,
  usedByStories,
  withLinks,
} from "offizin/server";
import { INDEX, Snapshot } from "offizin/view";
import { byStart, type LibraryStory, type LibraryType, viewLibraryStory } from "../domain/library.ts";

// The professionals' material. It is read from D1 for each request, as their session is, and enters no cache.

const STORIES_A_PAGE = 20;
const STORIES_A_BATCH = 100;

export interface Wanted<Name extends LibraryType> {
  type: Name;
  /** For `information`: its kind, where `event` stands for dates and trainings. */
  list?: string;
  /** For events: those that have not ended, the next first, or those that have, the latest first. */
  when?: "coming" | "past";
}

function open<Name extends LibraryType>({ viewer, content, locale }: AppContext, { type, list, when }: Wanted<Name>) {
  requirePermission(viewer, "professional:read");
  const now = new Date().toJSON();
  const where = when && (when === "coming" ? sql`entry.value >= ${now}` : sql`entry.value < ${now}`);
  const listing: Listing<Name> = { type, list, locale, where, ascending: when === "coming" };
  return { queries: content.queries(), listing };
}

async function wholeStories<Name extends LibraryType>(context: AppContext, queries: ContentQueries, selection: SQL) {
  const { locale } = context;
  const [items, used] = await Promise.all([
    inOrder(queries, selection, queries.items<Name>(selection, locale)),
    usedByStories(queries, selection),
  ]);
  const input: ViewInput = { content: new Snapshot(used), locale, audience: "professional" };
  const stories = items.flatMap((item) => {
    const story = viewLibraryStory<Name>(input, item);
    return story ? [{ story: spelled(context, story, locale), position: item.position }] : [];
  });
  return context.spelling === "stored" ? stories : withLinks(context, await readProfessionalSite(context), stories);
}

/** With their bodies. */
export async function readStories<Name extends LibraryType>(
  context: AppContext,
  wanted: Wanted<Name>,
  slice: Slice,
): Promise<LibraryStory<Name>[]> {
  const { queries, listing } = open(context, wanted);
  return (await wholeStories<Name>(context, queries, storySlice(queries, listing, slice))).map(({ story }) => story);
}

/** Without their bodies. */
export async function readStoryCards(
  context: AppContext,
  wanted: Wanted<LibraryType>,
  slice: Slice,
): Promise<StoryCard[]> {
  const { queries, listing } = open(context, wanted);
  const { cards } = await readCards(queries, storySlice(queries, listing, slice), context.locale, "professional");
  return spelled(
    context,
    cards.map(({ card }) => card),
    context.locale,
  );
}

export async function readStory<Name extends LibraryType>(
  context: AppContext,
  type: Name,
  id: string,
): Promise<LibraryStory<Name>> {
  const { queries } = open(context, { type });
  return found((await wholeStories<Name>(context, queries, queries.withKeys([{ type, id }])))[0]).story;
}

/** All that the public learns of coming events: the title, time, place and teaser of those that have one. */
export async function readEventTeasers(context: AppContext) {
  const { content, locale } = context;
  const queries = content.queries();
  const where = sql`entry.value >= ${new Date().toJSON()} and exists (select 1 from item_index as own indexed by item_index_item
    where (own.type, own.id, own.revision, own.key) = (entry.type, entry.id, entry.revision, ${INDEX.declared("information", "teased")}))`;
  const read = (list: string) => {
    const slice = storySlice(
      queries,
      { type: "information", list, locale, where, ascending: true },
      { limit: STORIES_A_BATCH },
    );
    return queries.items<"information">(slice, "none");
  };
  const input: ViewInput = { content: new Snapshot([]), locale, audience: "professional" };
  const events = (await Promise.all(["event", "seminar"].map(read)))
    .flat()
    .flatMap((item) => viewLibraryStory(input, item) ?? []);
  const teasers = byStart(events.filter(({ publicTeaser }) => publicTeaser)).map(
    ({ id, kind, title, schedule, place, publicTeaser }) => ({
      id,
      isOnline: kind === "seminar",
      title,
      when: [schedule?.label, place].filter(Boolean).join(" · "),
      teaser: publicTeaser,
    }),
  );
  return spelled(context, teasers, locale);
}

export async function* allStories<Name extends LibraryType>(
  context: AppContext,
  type: Name,
): AsyncGenerator<LibraryStory<Name>[]> {
  const batches = inPages<{ story: LibraryStory<Name>; position: Position }>(STORIES_A_BATCH, (last, limit) => {
    const { queries, listing } = open(context, { type });
    return wholeStories<Name>(context, queries, storySlice(queries, listing, { limit, after: last?.position }));
  });
  for await (const batch of batches) yield batch.map(({ story }) => story);
}

/** One page of the lists that a screen shows side by side. */
export class LibraryPage {
  hasMore = false;
  readonly number: number;
  readonly #context: AppContext;

  private constructor(context: AppContext, number: number) {
    this.#context = context;
    this.number = number;
  }

  /** The page that the query names: by its number, or by an `item` that stands on it in one of these lists. */
  static async of(context: AppContext, query: URLSearchParams, ...lists: Wanted<LibraryType>[]): Promise<LibraryPage> {
    const id = query.get("item");
    if (!id) return new LibraryPage(context, pageNumber(query.get("page")));
    const counts = lists
      .map((wanted) => open(context, wanted))
      .map(({ queries, listing }) => storiesAbove(queries, listing, id));
    const above = (await Promise.all(counts)).find((count) => count !== undefined) ?? 0;
    return new LibraryPage(context, Math.floor(above / STORIES_A_PAGE) + 1);
  }

  async #cut<Story>(read: (slice: Slice) => Promise<Story[]>): Promise<Story[]> {
    const stories = await read({ limit: STORIES_A_PAGE + 1, offset: (this.number - 1) * STORIES_A_PAGE });
    this.hasMore ||= stories.length > STORIES_A_PAGE;
    return stories.slice(0, STORIES_A_PAGE);
  }

  stories<Name extends LibraryType>(wanted: Wanted<Name>): Promise<LibraryStory<Name>[]> {
    return this.#cut((slice) => readStories(this.#context, wanted, slice));
  }

  cards(wanted: Wanted<LibraryType>): Promise<StoryCard[]> {
    return this.#cut((slice) => readStoryCards(this.#context, wanted, slice));
  }

  /** For the pager, once the lists are read. */
  get paging(): { page: number; hasMore: boolean } {
    return { page: this.number, hasMore: this.hasMore };
  }
}
