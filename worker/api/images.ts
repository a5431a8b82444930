import { z } from "zod";
import { keysOf, own } from "#domain/collections.ts";
import { MEDIA_KINDS } from "#domain/content/fields.ts";
import { notFound } from "#domain/errors.ts";
import { LIMITS } from "#domain/limits.ts";
import { LOCALES } from "#domain/locales.ts";
import { validate } from "#domain/validation.ts";
import * as slots from "../services/content/image-slots.ts";
import * as media from "../services/media/library.ts";
import { readPublicSite } from "../services/site.ts";
import { DONE, done, endpoint, inLanguage, inRelease, localesFor } from "./endpoint.ts";

const slot = inRelease.extend({
  frontendId: z.string(),
  onlyIn: z
    .enum(LOCALES)
    .optional()
    .describe("For this locale alone. Otherwise for all that have no picture of their own."),
  draft: z.boolean().optional().describe("It goes into the draft of its page."),
});
const selection = slot.extend({
  link: z.string().min(1),
  alt: z
    .partialRecord(z.enum(LOCALES), z.string())
    .optional()
    .describe("By locale, in place of the library's alt text."),
});
const linked = z.object({ link: z.string() });
const kind = z.enum(keysOf(MEDIA_KINDS));
const entry = z.object({
  id: z.string(),
  link: z.string(),
  fileName: z.string(),
  alt: z.string(),
  kind,
  audience: z.enum(["public", "professional"]),
  width: z.int(),
  height: z.int(),
  hasLicenceEnded: z.boolean().optional(),
  duplicateOf: z
    .object({ id: z.string(), fileName: z.string() })
    .optional()
    .describe("After an upload: a file with the same bytes."),
});
const access = "content:write";

export const images = [
  endpoint({
    method: "get",
    path: "/images/web",
    summary: "The links of all pictures that a slot can be given",
    access,
    query: z.object({ library: z.stringbool().default(true).describe("Whether the media library's are among them.") }),
    answer: z.array(z.string()),
    handle: ({ context, query }) => slots.choices(context, query),
  }),
  endpoint({
    method: "get",
    path: "/images/single/:frontendId",
    summary: "The picture in a slot",
    access: "public",
    query: inLanguage,
    answer: linked.loose(),
    async handle({ context, query, param }) {
      for (const locale of await localesFor(context, query.language)) {
        const picture = own((await readPublicSite(context, locale)).images, param("frontendId"));
        if (picture) return picture;
      }
      throw notFound();
    },
  }),
  endpoint({
    method: "get",
    path: "/images/desk/:frontendId",
    summary: "A slot for editing, with the locales that share its picture",
    access,
    query: inRelease.extend({ language: z.enum(LOCALES), draft: z.stringbool().default(false) }),
    answer: linked.extend({ isOwn: z.boolean(), sharedBy: z.array(z.enum(LOCALES)) }),
    handle: ({ context, query, param }) => slots.open(context, param("frontendId"), query.language, query.draft),
  }),
  endpoint({
    method: "delete",
    path: "/images/single",
    summary: "Empty a slot",
    access,
    body: slot,
    mayWait: true,
    answer: done,
    async handle({ context, body }) {
      const { frontendId, ...choice } = validate(slot, body);
      await slots.choose(context, frontendId, "", choice);
      return DONE;
    },
  }),
  endpoint({
    method: "post",
    path: "/images/uploadSingleImage/:frontendId",
    summary: "Upload a picture into a slot",
    access,
    query: inRelease,
    body: "image",
    mayWait: true,
    answer: linked,
    handle: async ({ context, body, param }) => ({ link: await slots.upload(context, param("frontendId"), body) }),
  }),
  endpoint({
    method: "post",
    path: "/images/single-selection",
    summary: "Put an existing picture into a slot",
    access,
    body: selection,
    mayWait: true,
    answer: linked,
    async handle({ context, body }) {
      const { frontendId, link, ...choice } = validate(selection, body);
      return { link: await slots.choose(context, frontendId, link, choice) };
    },
  }),
  endpoint({
    method: "get",
    path: "/media",
    summary: "Search the media library, newest first and 60 at a time",
    access: "texts:write",
    forUrgentWriters: true,
    query: z.object({
      kind: kind.optional(),
      q: z.string().max(200).default(""),
      folder: z.string().max(2000).optional(),
      after: z.string().max(80).optional().describe("The id of the last file that was given."),
    }),
    answer: z.array(entry),
    handle: ({ context, query }) => media.find(context, query),
  }),
  endpoint({
    method: "get",
    path: "/media/folders",
    summary: "The folders of the media library",
    access: "texts:write",
    forUrgentWriters: true,
    answer: z.array(z.string()),
    handle: ({ context }) => media.folders(context),
  }),
  endpoint({
    method: "post",
    path: "/media",
    summary: "Upload a picture, PDF or video",
    access,
    forUrgentWriters: true,
    query: z.object({
      name: z.string().min(1).max(500),
      audience: z.enum(["public", "professional"]).default("public"),
      only: kind.optional(),
      replaces: z.string().optional().describe("The id of a document or video that keeps its address."),
      logo: z.stringbool().default(false).describe("Lets an SVG in. For admins."),
      id: z
        .string()
        .regex(/^[a-z0-9]{12,40}$/)
        .optional()
        .describe("For an import. 409 if a file has it."),
      folder: z.string().max(200).optional(),
      scaled: z.coerce
        .number()
        .int()
        .min(1)
        .max(LIMITS.upload)
        .optional()
        .describe(
          "For a picture over 20 MB, 12,000 px a side or 100 megapixels: the body is a smaller copy of so many bytes, and then the original.",
        ),
      alt: z.string().max(2000).optional().describe("In `language`."),
      from: z.string().max(8000).optional().describe("Its addresses on an earlier site, one a line."),
      ...inLanguage.shape,
      ...inRelease.shape,
    }),
    body: "bytes",
    mayWait: true,
    status: 201,
    answer: entry,
    handle: ({ context, query, c }) =>
      media.upload(context, {
        ...query,
        size: Number(c.req.header("content-length")),
        body: c.req.raw.body ?? new Blob().stream(),
      }),
  }),
];
