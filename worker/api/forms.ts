import * as z from "zod";
import { LIMITS } from "#domain/limits.ts";
import { findChoices } from "../services/content/choices.ts";
import { readRevision } from "../services/content/editing.ts";
import { endpoint, typeNamed } from "./endpoint.ts";

// What the back office's forms load while someone works in them.

export const forms = [
  endpoint({
    method: "get",
    path: "/choices/:type",
    summary: "Search the items that a picker can offer",
    tool: { name: "find_items", hint: "It searches by title, and tells ids." },
    access: "content:read",
    forUrgentWriters: true,
    query: z.object({ q: z.string().max(LIMITS.searchLength).default(""), only: z.string().max(40).optional() }),
    answer: z.object({ choices: z.array(z.object({ id: z.string(), title: z.string() })), isPartial: z.boolean() }),
    handle: ({ context, query, param }) => findChoices(context, { type: typeNamed(param("type")), ...query }),
  }),
  endpoint({
    method: "get",
    path: "/revisions/:type/:id/:number",
    summary: "One revision of an item, with the one before it. It takes the right to read or write the item.",
    access: "staff:self",
    answer: z.object({ before: z.looseObject({}).nullable(), after: z.looseObject({}) }),
    handle: ({ context, param }) =>
      readRevision(context, { type: typeNamed(param("type")), id: param("id") }, Number(param("number")) || 0),
  }),
];
