import { sql } from "drizzle-orm";
import { z } from "zod";
import { type Data, keyOf } from "#domain/content-types/index.ts";
import { FRONTEND_ID, isButton, textId } from "#domain/content-types/text.ts";
import { startingRevision } from "#domain/content/publication.ts";
import type { HistoryEntry } from "#domain/content/revisions.ts";
import { AppError, isConflict } from "#domain/errors.ts";
import { LOCALES, fallbackChain, type Locale } from "#domain/locales.ts";
import { msg } from "#domain/messages.ts";
import { requirePermission } from "#domain/permissions.ts";
import { type ReleaseName, type Waiting, waitingOf } from "#domain/releases/release.ts";
import { retrying } from "#domain/retry.ts";
import { validate } from "#domain/validation.ts";
import { historyOf, revisionsByKey } from "#worker/platform/content/items.ts";
import { loadItems } from "#worker/platform/content/loaded.ts";
import { rowsOf } from "#worker/platform/database.ts";
import type { AppContext } from "../context.ts";
import { stepInPlace, versionInPlace } from "./in-place.ts";
import { authorise } from "./planning.ts";
import { startOfBlock } from "./reconcile.ts";
import { FROM_PUBLISHED } from "./versions.ts";
import { write } from "./write.ts";

/** Empty or missing keeps the stored value, and null clears it. */
const optionalText = z.string().nullish();

export const textInput = z.object({
  frontendId: z.string().regex(FRONTEND_ID),
  language: z.enum(LOCALES),
  content: optionalText,
  title: optionalText,
  description: optionalText,
  arrow: z.enum(["none", "orange", "blue", "red"]).optional(),
  revision: z.int().min(0).optional().describe("The revision that this save builds on, or 0 for a new text."),
  sourceRevision: z
    .int()
    .min(1)
    .optional()
    .describe("The revision of the source that was translated. The default is the newest."),
  release: z.string().optional().describe("The release that the text goes into."),
  draft: z.boolean().optional().describe("The text goes into the draft of its page."),
  reason: z.string().max(1000).optional().describe("Why this is published although the wording check objects."),
});

export type EditedText = Omit<Data<"text">, "source"> & { revision: number };

function edited({ source: _, ...text }: Data<"text">, revision: number): EditedText {
  return { ...text, revision };
}

/** A block's own text in a locale, and the one that it would otherwise fall back on. */
async function ownAndSource(context: AppContext, frontendId: string, language: Locale, revision?: number) {
  const { env, release } = context;
  const keys = fallbackChain(language).map((locale) => ({ type: "text" as const, id: textId(frontendId, locale) }));
  const stored = await loadItems(env, keys, release);
  const [item, ...fallbacks] = keys.map((key) => stored.get(keyOf(key)));
  const source = fallbacks
    .map((one) => startOfBlock(one, release, context.showsDrafts ? undefined : FROM_PUBLISHED))
    .find((text) => text?.data.content);
  // Whoever names the published revision has not seen the text that waits for approval, and does not replace it.
  const from =
    !context.showsDrafts && revision === (item?.published ?? 0) ? FROM_PUBLISHED : versionInPlace(context, item);
  return { item, from, own: startOfBlock(item, release, from), source };
}

/** An earlier wording that comes back is as outdated as it was. */
async function sourceOfEarlier(
  { env }: AppContext,
  id: string,
  content: string,
): Promise<Data<"text">["source"] | undefined> {
  const [row] = await rowsOf<{ source: string }>(
    env,
    sql`select data -> 'source' as source from (select data from revisions where type = 'text' and id = ${id} order by number desc limit 100)
      where data ->> 'content' = ${content} limit 1`,
  );
  return row && (JSON.parse(row.source) as Data<"text">["source"]);
}

async function saveOnce(context: AppContext, input: z.infer<typeof textInput>): Promise<EditedText> {
  const { frontendId, language } = input;
  const { item, from, own, source } = await ownAndSource(context, frontendId, language, input.revision);
  const current = own?.revision ?? (item ? startingRevision(item) : 0);
  // A text that is not public is new to whoever writes it, whatever revisions it has had.
  const isStale =
    input.revision !== undefined &&
    input.revision !== current &&
    (own !== undefined || input.revision > (item?.lastRevision ?? 0));
  if (isStale && !context.release && !own?.version)
    throw new AppError("conflict", msg("errors.staleRevision", { revision: input.revision }));

  // A translated button leads where its source does, unless it is told otherwise.
  const inherited =
    source && isButton(frontendId) ? { description: source.data.description, arrow: source.data.arrow } : {};
  const before: Partial<Data<"text">> = own?.data ?? inherited;
  const merged = (name: "content" | "title" | "description") =>
    input[name] === null ? "" : input[name]?.trim() || before[name];

  const id = textId(frontendId, language);
  const mayBeRestored = source && item && input.content && input.content !== own?.data.content && !input.sourceRevision;
  const restored = mayBeRestored ? await sourceOfEarlier(context, id, input.content ?? "") : undefined;
  const data = {
    frontendId,
    language,
    content: merged("content"),
    title: merged("title"),
    description: merged("description"),
    arrow: input.arrow ?? before.arrow,
    source:
      restored ??
      (source
        ? {
            language: source.data.language,
            revision: Math.min(input.sourceRevision ?? source.revision, source.revision),
          }
        : null),
  };
  const revision = isStale ? input.revision : current;
  const saved = await write(context, {
    type: "text",
    id,
    ...stepInPlace(context, { type: "text", id }, item),
    from: context.release ? undefined : from,
    data,
    revision,

    reason: input.reason,
  });
  return edited(saved.data, saved.revision);
}

const MAX_TRIES = 8;

/** Creates or updates. A save that names no revision wins any race, by merging again. */
export async function save(context: AppContext, body: unknown): Promise<EditedText> {
  requirePermission(context.viewer, "texts:write");
  const input = validate(textInput, body);
  authorise(context.viewer, { type: "text", id: textId(input.frontendId, input.language) });
  const hasLostRace = (error: unknown) => isConflict(error) && input.revision === undefined;
  return retrying(hasLostRace, () => saveOnce({ ...context, showsDrafts: input.draft }, input), MAX_TRIES);
}

export interface EditableText {
  /** The revision to build on: 0 if this locale never had a text of its own. */
  revision: number;
  own: EditedText | null;
  source: EditedText | null;
  /** Newest first. `historyWithTexts` adds what each revision said. */
  history: HistoryEntry[];
  /** Other releases that change this text. */
  waiting: ReleaseName[];
  /** Where `own` waits, if it is not what visitors see. */
  continues?: Waiting | undefined;
}

/** Everything that the editor shows for one block. */
export async function open(context: AppContext, frontendId: string, language: Locale): Promise<EditableText> {
  authorise(context.viewer, { type: "text", id: textId(frontendId, language) });
  const [{ item, own, source }, revisions] = await Promise.all([
    ownAndSource(context, frontendId, language),
    historyOf(context.env, { type: "text", id: textId(frontendId, language) }),
  ]);
  return {
    revision: own?.revision ?? (item ? startingRevision(item) : 0),
    own: own ? edited(own.data, own.revision) : null,
    source: source ? edited(source.data, source.revision) : null,
    history: revisions,
    waiting: (item?.waiting ?? [])
      .filter(({ id }) => id !== context.release && id !== own?.version?.id)
      .map(({ id, name }) => ({ id, name })),
    continues: own?.version && waitingOf(own.version),
  };
}

/** As many as fit this many characters, since each holds a whole text. */
const HISTORY_CHARACTERS = 2_000_000;
const REVISIONS_A_READ = 10;

/** For clients of the API that do not load revisions singly. */
export async function historyWithTexts(
  { env }: AppContext,
  id: string,
  history: HistoryEntry[],
): Promise<(EditedText & HistoryEntry)[]> {
  const entries: (EditedText & HistoryEntry)[] = [];
  for (let characters = 0; entries.length < history.length && characters < HISTORY_CHARACTERS;) {
    const next = history.slice(entries.length, entries.length + REVISIONS_A_READ);
    for (const { data, number, author, createdAt } of (
      await revisionsByKey(
        env,
        "text",
        next.map((entry) => [id, entry.number]),
      )
    ).toReversed()) {
      entries.push({ ...edited(data, number), number, author, createdAt });
      characters += data.content.length;
    }
  }
  return entries;
}
