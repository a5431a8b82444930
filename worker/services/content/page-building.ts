import * as z from "zod";
import { NO_NAMES } from "#domain/addresses/names.ts";
import { own } from "#domain/collections.ts";
import type { Data } from "#domain/content-types/index.ts";
import { build, buildingStep, newSection } from "#domain/content/page-building.ts";
import { PAGE_TEMPLATES } from "#domain/content/page-templates.ts";
import { siteAddress } from "#domain/content/screens.ts";
import { blockId, blockIdsOf } from "#domain/content/sections.ts";
import { found, invalid } from "#domain/errors.ts";
import { slugOf } from "#domain/folding.ts";
import { DEFAULT_LOCALE, type Market, marketOf } from "#domain/locales.ts";
import { requirePermission } from "#domain/permissions.ts";
import { isSame } from "#domain/releases/merge.ts";
import { validate } from "#domain/validation.ts";
import { type Named, sortedByName } from "#domain/view/text.ts";
import { publishedData } from "#worker/platform/content/items.ts";
import { pagesById } from "#worker/platform/content/listed.ts";
import { type LoadedItem, loadItem } from "#worker/platform/content/loaded.ts";
import { readSnapshot } from "#worker/platform/content/queries.ts";
import { randomId } from "#worker/platform/secrets.ts";
import type { AppContext } from "../context.ts";
import { copiedBlocks } from "./duplicate.ts";
import { freshId } from "./editing.ts";
import { save, type Saved, startInPlace, stepInPlace } from "./in-place.ts";
import { madeBefore } from "./made-once.ts";
import type { Change } from "./plan.ts";
import { planChanges } from "./planning.ts";
import { startOf } from "./reconcile.ts";
import { titleFor } from "./titles.ts";
import { writeAll } from "./write.ts";

/** A step changes no word, so a title that was published with a reason needs no new one. */
const outlineExcuse = (item: LoadedItem<"page">, { title }: Data<"page">) =>
  isSame(publishedData(item)?.title, title) ? "The title is unchanged" : undefined;

const partId = () => randomId().slice(0, 6);

/** The markets with an active locale that show a page, or one of its sections. */
async function activeMarketsOf(
  context: AppContext,
  { markets, sections }: Data<"page">,
  section?: string,
): Promise<Market[]> {
  const active = (await readSnapshot(context.env, ["site"])).setting("site").activeLocales.map(marketOf);
  const hiddenIn = sections.find(({ id }) => id === section)?.hiddenIn ?? [];
  return markets.filter((market) => active.includes(market) && !hiddenIn.includes(market));
}

export async function marketsOfSection(context: AppContext, id: string, section: string): Promise<Market[]> {
  return activeMarketsOf(context, (await startInPlace(context, { type: "page", id })).start.data, section);
}

/** Takes one step on the outline that the page shows now. */
export async function takeStep(
  context: AppContext,
  id: string,
  given: unknown,
): Promise<Saved & { part: string; markets: Market[]; undo: { data: Data<"page">; revision: number } }> {
  const step = validate(buildingStep, given);
  const key = { type: "page", id } as const;
  const { item, start } = await startInPlace(context, key);
  const { sections, part, copyOf } = build(start.data.sections, step, partId);

  const [from, to] = [blockId(id, copyOf ?? ""), blockId(id, part)];
  const blocks = copyOf ? blockIdsOf(id, start.data.sections).filter((block) => block.startsWith(`${from}-`)) : [];
  const { revision, base } = start;
  const how = stepInPlace(context, key, item);
  const [plan] = await writeAll(context, [
    { ...key, ...how, data: { ...start.data, sections }, revision, base, reason: outlineExcuse(item, start.data) },
    ...(blocks.length > 0
      ? await copiedBlocks(context, blocks, from, to, how.action === "draft" ? "intoDraft" : "live")
      : []),
  ]);
  const markets =
    step.do === "hide"
      ? [step.market]
      : await activeMarketsOf(context, start.data, "section" in step ? step.section : undefined);
  return { isDraft: how.action === "draft", part, markets, undo: { data: start.data, revision: found(plan).revision } };
}

/** Saves the outline from before a step, and leaves what others did since. */
export async function undoStep(
  context: AppContext,
  id: string,
  undo: Pick<Change, "data" | "revision">,
): Promise<Saved> {
  const key = { type: "page", id } as const;
  const { item, start } = await startInPlace(context, key);
  return save(context, key, { ...undo, reason: outlineExcuse(item, start.data) });
}

const newPageForm = z.object({
  title: z.string().trim().min(1).max(200),
  path: z.string().trim().max(80),
  /** A template's name, or `copy`. */
  start: z.string(),
  source: z.string().default(""),
});

/** As the release being worked on has it, since its texts are copied from there too. */
async function pageToCopy({ env, release }: AppContext, id: string) {
  const item = await loadItem(env, { type: "page", id }, release);
  return item && startOf(item, release);
}

/** Makes a page from a template or as a copy: a draft, or a change in the release being worked on. Tells where to build on. */
export async function createPage(context: AppContext, given: unknown): Promise<string> {
  requirePermission(context.viewer, "content:write");
  const { title, start, source, ...typed } = validate(newPageForm, given);
  const template = own(PAGE_TEMPLATES, start);
  const original = template ? undefined : await pageToCopy(context, source);
  if (!template && !original) throw invalid({ source: "problems.choose" });

  const path = typed.path || slugOf(title);
  const titles = { [DEFAULT_LOCALE]: title };
  const sections = template?.kinds.map((kind, index) => newSection(kind, partId, index % 2 === 0 ? "paper" : "tinted"));
  const data = {
    ...original?.data,
    ...(sections && { sections }),
    title: titles,
    path,
    formerPaths: [],
    ...NO_NAMES,
    oldAddresses: [],
    seo: {},
  };
  const query = original?.data.audience === "professional" ? "preview=1&audience=professional" : "preview=1";
  const addressOf = (id: string, page: Data<"page">) =>
    `${siteAddress({ type: "page", id }, page, context.locale)}?${query}`;
  const earlier = await madeBefore(context, "page");
  const id = earlier ?? (await freshId(context, "page", data));
  const blocks = original ? await copiedBlocks(context, blockIdsOf(source, original.data.sections), source, id) : [];
  const change = {
    type: "page",
    id,
    action: context.release ? "publish" : "draft",
    data,
    revision: earlier ? 1 : 0,
  } as const;
  // Planned alone first, so that its problems are named by their fields.
  const [{ problems } = { problems: {} }] = await planChanges(context, [change]);
  if (Object.keys(problems).length > 0) throw invalid(problems);
  const [created] = await writeAll(context, [change, ...blocks]);
  return addressOf(id, found(created).data as Data<"page">);
}

export async function pagesToCopy(context: AppContext): Promise<Named[]> {
  requirePermission(context.viewer, "content:write");
  const pages = [...(await pagesById(context.env)).values()].filter(({ binned }) => !binned);
  return sortedByName(
    pages.map((page) => ({ id: page.id, name: titleFor(context, page) })),
    context.locale,
  );
}
