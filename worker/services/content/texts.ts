import { z } from "zod";
import type { Data } from "../../domain/content-types/index.ts";
import { FRONTEND_ID, isButton, textId } from "../../domain/content-types/text.ts";
import { LOCALES, fallbackChain, type Locale } from "../../domain/locales.ts";
import { demand } from "../../domain/permissions.ts";
import { Refusal } from "../../domain/refusal.ts";
import { validate } from "../../domain/validation.ts";
import { itemsByKey, revisionsOf, type StoredItem } from "../../platform/content/items.ts";
import type { Call } from "../call.ts";
import { authorise, write } from "./write.ts";

/** Empty or missing keeps the stored value, and null clears it. */
const kept = z.string().nullish();

export const textInput = z.object({
  frontendId: z.string().regex(FRONTEND_ID),
  language: z.enum(LOCALES),
  content: kept,
  title: kept,
  description: kept,
  arrow: z.enum(["none", "orange", "blue", "red"]).optional(),
  revision: z.int().min(0).optional().describe("The revision that this save builds on, or 0 for a new text."),
  sourceRevision: z
    .int()
    .min(1)
    .optional()
    .describe("The revision of the source that was translated. The default is the newest."),
  reason: z.string().max(1000).optional().describe("Why this is published although the wording check objects."),
});

export type EditedText = Omit<Data<"text">, "source"> & { revision: number };

function edited({ data: { source: _, ...text }, head }: Pick<StoredItem<"text">, "data" | "head">): EditedText {
  return { ...text, revision: head };
}

/** A block's own text in a locale, and the one that it would otherwise fall back on. */
async function ownAndSource({ env }: Call, frontendId: string, language: Locale) {
  const ids = fallbackChain(language).map((locale) => textId(frontendId, locale));
  const stored = await itemsByKey(
    env,
    ids.map((id) => ({ type: "text" as const, id })),
  );
  const [own, ...fallbacks] = ids.map((id) => stored.find((item) => item.id === id));
  return { own, source: fallbacks.find((item) => item?.published && item.data.content) };
}

async function saveOnce(call: Call, input: z.infer<typeof textInput>): Promise<EditedText> {
  const { frontendId, language } = input;
  const { own, source } = await ownAndSource(call, frontendId, language);
  // A translated button leads where its source does, unless it is told otherwise.
  const inherited =
    source && isButton(frontendId) ? { description: source.data.description, arrow: source.data.arrow } : {};
  const before: Partial<Data<"text">> = own?.published ? own.data : inherited;
  const merged = (name: "content" | "title" | "description") =>
    input[name] === null ? "" : input[name]?.trim() || before[name];

  const data = {
    frontendId,
    language,
    content: merged("content"),
    title: merged("title"),
    description: merged("description"),
    arrow: input.arrow ?? before.arrow,
    source: source
      ? { language: source.data.language, revision: Math.min(input.sourceRevision ?? source.head, source.head) }
      : null,
  };
  const revision = input.revision ?? own?.head ?? 0;
  const [saved] = await write(call, {
    type: "text",
    id: textId(frontendId, language),
    action: "publish",
    data,
    revision,
    reason: input.reason,
  });
  return edited({ data: saved?.data as Data<"text">, head: revision + (saved?.isRevised ? 1 : 0) });
}

const MAX_TRIES = 8;

/** Creates or updates. A save that names no revision wins any race, by merging again. */
export async function save(call: Call, body: unknown): Promise<EditedText> {
  demand(call.viewer, "texts:write");
  const input = validate(textInput, body);
  authorise(call.viewer, "text", textId(input.frontendId, input.language));
  for (let attempt = 1; ; attempt++) {
    try {
      return await saveOnce(call, input);
    } catch (error) {
      const lostRace = error instanceof Refusal && error.code === "conflict" && input.revision === undefined;
      if (!lostRace || attempt === MAX_TRIES) throw error;
    }
  }
}

export interface TextDesk {
  /** The revision to build on: 0 if this locale never had a text of its own. */
  revision: number;
  own: EditedText | null;
  source: EditedText | null;
  history: (EditedText & { author: string; createdAt: number })[];
}

/** Everything that the editor shows for one block. */
export async function open(call: Call, frontendId: string, language: Locale): Promise<TextDesk> {
  authorise(call.viewer, "text", textId(frontendId, language));
  const [{ own, source }, revisions] = await Promise.all([
    ownAndSource(call, frontendId, language),
    revisionsOf(call.env, "text", textId(frontendId, language)),
  ]);
  return {
    revision: own?.head ?? 0,
    own: own?.published ? edited(own) : null,
    source: source ? edited(source) : null,
    history: revisions.map(({ data, number, author, createdAt }) => ({
      ...edited({ data: data as Data<"text">, head: number }),
      author,
      createdAt,
    })),
  };
}
