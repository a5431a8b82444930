import { listQuery, PAGE_SIZE, LOCALES } from "offizin";
import { endpoint, inLanguage, inRelease, translatorFor } from "offizin/server";
import { z } from "zod";
import { exportJob } from "./export.ts";
import { importJob } from "./import.ts";
import { tasks } from "./tasks.ts";

const field = z.object({
  units: z.array(z.string()),
  place: z.string(),
  outcome: z.enum(["taken", "refused"]),
  note: z.string().optional().describe("Why it is refused, or that its numbers differ from the source's."),
  confirmation: z.string().optional().describe("Given as `confirm`, it has the field taken after all."),
});

const state = z.string().describe("`missing`, or `stale` if the source has changed since it was translated.");

export const endpoints = [
  endpoint({
    method: "get",
    path: "/translations/tasks",
    summary: "The texts and items that a locale lacks or has stale, 50 of each at a time",
    tool: {
      name: "list_translation_tasks",
      hint: "What waits in a release is left out, so a page may be empty. With `release`, it lists only what that release changes.",
    },
    access: "texts:write",
    query: inRelease.extend({ language: z.enum(LOCALES), page: z.coerce.number().int().min(1).max(1000).default(1) }),
    answer: z.object({
      texts: z.array(z.object({ frontendId: z.string(), state, place: z.string(), excerpt: z.string() })),
      items: z.array(z.object({ type: z.string(), id: z.string(), state, fields: z.array(z.string()) })),
      hasMore: z.boolean(),
    }),
    async handle({ context, query: { language, page } }) {
      const query = listQuery(new URLSearchParams({ page: String(page) }));
      const { texts, items } = await tasks(context, language, query, page);
      return {
        texts: (page > texts.pages ? [] : texts.rows)
          .filter(({ waitsIn }) => !waitsIn)
          .map((text) => ({
            frontendId: text.frontendId,
            state: text.state,
            place: text.place,
            excerpt: text.excerpt,
          })),
        items: items.rows
          .filter(({ idle }) => !idle)
          .map((item) => ({ type: item.type, id: item.id, state: item.state, fields: item.fields })),
        hasMore: page < texts.pages || page * PAGE_SIZE < items.total,
      };
    },
  }),
  endpoint({
    method: "get",
    path: "/translations/export",
    summary: "What a locale lacks or has stale, of the site or of one release",
    access: "texts:write",
    query: inRelease.extend({ language: z.enum(LOCALES), format: z.enum(["xliff12", "xlsx"]).default("xliff12") }),
    answer: "file",
    handle: ({ context, query }) => exportJob(context, query.language, query.format),
  }),
  endpoint({
    method: "post",
    path: "/translations/import",
    summary: "Take a translated export into a release",
    access: "texts:write",
    query: inRelease.extend({
      ...inLanguage.shape,
      check: z.stringbool().default(false).describe("Only tell what it would do."),
      confirm: z.string().default("").describe("Confirmations from an earlier answer, with commas between them."),
    }),
    body: "bytes",
    answer: z.object({
      release: z.string().nullable().describe("Null if nothing went into one."),
      fields: z.array(field),
      schedule: z.string().optional().describe("What becomes of scheduled items, which go into no release."),
    }),
    async handle({ context, query, c }) {
      const t = translatorFor("en-EN");
      const bytes = new Uint8Array(await c.req.arrayBuffer());
      const {
        release = null,
        results,
        schedule,
      } = await importJob(context, bytes, {
        apply: !query.check,
        language: query.language,
        confirmed: query.confirm.split(","),
        t,
      });
      const told = results.filter(({ outcome }) => outcome === "taken" || outcome === "refused");
      return {
        release,
        schedule: schedule && t(schedule),
        fields: told.map(({ units, place, outcome, note, confirmation }) => ({
          units,
          place,
          outcome,
          confirmation,
          note: note && t(note),
        })),
      };
    },
  }),
];
