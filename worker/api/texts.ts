import { z } from "zod";
import { own } from "#domain/collections.ts";
import { contentType, TYPE_NAMES } from "#domain/content-types/index.ts";
import { textId } from "#domain/content-types/text.ts";
import { found } from "#domain/errors.ts";
import { DEFAULT_LOCALE, LOCALES, type Locale } from "#domain/locales.ts";
import { imageLink } from "#domain/pictures.ts";
import { validate } from "#domain/validation.ts";
import type { TextView } from "#domain/view/pages.ts";
import { findingsFor } from "../services/content/findings.ts";
import * as editing from "../services/content/texts.ts";
import type { AppContext } from "../services/context.ts";
import { uploadTextImage } from "../services/media/library.ts";
import { fromEachSite, readPublicSite } from "../services/site.ts";
import { endpoint, inLanguage, inRelease, localesFor } from "./endpoint.ts";

const text = z.object({
  frontendId: z.string(),
  language: z
    .enum(LOCALES)
    .describe("The locale that the text was written for. On a fallback it is not the one asked for."),
  content: z.string(),
  title: z.string(),
  description: z.string(),
  arrow: z.string(),
  revision: z.int(),
});

const wordingInput = z.object({
  type: z.enum(TYPE_NAMES.filter((type) => contentType(type).wordingCheck)),
  data: z.unknown(),
});
const finding = z.object({
  path: z.string(),
  before: z.string(),
  phrase: z.string(),
  after: z.string(),
  why: z.object({ de: z.string(), en: z.string(), it: z.string() }),
});

async function publicTexts(context: AppContext, language: Locale | undefined): Promise<TextView[]> {
  const all = (
    await fromEachSite(context, await localesFor(context, language), "public", (site) => Object.values(site.texts))
  ).flat();
  return [...new Map(all.map((one) => [`${one.frontendId}@${one.language}`, one])).values()];
}

const saving = { path: "/texts", access: "texts:write", body: editing.textInput, answer: text, mayWait: true } as const;

export const texts = [
  endpoint({
    method: "get",
    path: "/texts/all",
    summary: "All public texts",
    access: "public",
    query: inLanguage,
    answer: z.array(text),
    handle: ({ context, query }) => publicTexts(context, query.language),
  }),
  endpoint({
    method: "get",
    path: "/texts/prefix/:prefix",
    summary: "The public texts whose id starts with a prefix",
    access: "public",
    query: inLanguage,
    answer: z.array(text),
    handle: async ({ context, query, param }) =>
      (await publicTexts(context, query.language)).filter(({ frontendId }) => frontendId.startsWith(param("prefix"))),
  }),
  endpoint({
    method: "get",
    path: "/texts/desk/:id",
    summary: "A text for editing, with its source and history",
    access: "texts:write",
    query: z.object({
      language: z.enum(LOCALES),
      ...inRelease.shape,
      draft: z.stringbool().default(false).describe("As it stands in the draft of its page."),
      brief: z.stringbool().default(false).describe("The history says only who wrote each revision, and when."),
    }),
    answer: z.object({
      revision: z.int(),
      own: text.nullable(),
      source: text.nullable(),
      waiting: z.array(z.object({ id: z.string(), name: z.string() })),
      continues: z
        .object({ id: z.string(), name: z.string(), state: z.string() })
        .optional()
        .describe("The release in which `own` waits."),
      history: z.array(text.partial().extend({ number: z.int(), author: z.string(), createdAt: z.int() })),
    }),
    async handle({ context, query: { language, brief, draft }, param }) {
      const opened = await editing.open({ ...context, showsDrafts: draft }, param("id"), language);
      return brief
        ? opened
        : {
            ...opened,
            history: await editing.historyWithTexts(context, textId(param("id"), language), opened.history),
          };
    },
  }),
  endpoint({
    method: "get",
    path: "/texts/:id",
    summary: "One public text",
    access: "public",
    query: inLanguage,
    answer: text,
    async handle({ context, query, param }) {
      const [locale = DEFAULT_LOCALE] = await localesFor(context, query.language ?? DEFAULT_LOCALE);
      return found(own((await readPublicSite(context, locale)).texts, param("id")));
    },
  }),
  endpoint({
    ...saving,
    method: "post",
    status: 201,
    summary: "Create a text",
    handle: ({ context, body }) => editing.save(context, body),
  }),
  endpoint({
    ...saving,
    method: "put",
    summary: "Update a text",
    tool: { name: "write_text", hint: "`content` is HTML. Use this for texts and their translations." },
    handle: ({ context, body }) => editing.save(context, body),
  }),
  endpoint({
    method: "post",
    path: "/texts/image/:textId",
    summary: "Upload a picture for use in a text",
    access: "texts:write",
    body: "image",
    status: 201,
    answer: z.object({ data: z.object({ link: z.string(), width: z.int(), height: z.int() }) }),
    async handle({ context, body }) {
      const { id, width, height } = await uploadTextImage(context, body);
      return { data: { link: imageLink(id, 1024), width, height } };
    },
  }),
  endpoint({
    method: "post",
    path: "/wording/check",
    summary: "Look for healing promises and forbidden indications in unsaved values",
    tool: { name: "check_wording", hint: "`data` is a whole item. A write with findings is refused." },
    access: "texts:write",
    body: wordingInput,
    answer: z.array(finding),
    handle({ context, body }) {
      const { type, data } = validate(wordingInput, body);
      return findingsFor(context, type, data);
    },
  }),
];
