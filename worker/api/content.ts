import { z } from "zod";
import { keysOf } from "#domain/collections.ts";
import { PUBLICATION_STATES } from "#domain/content/publication.ts";
import * as entries from "../services/content/entries.ts";
import { notePresence, presenceInput } from "../services/content/presence.ts";
import { endpoint, inRelease, typeNamed } from "./endpoint.ts";
const entry = z.object({
  id: z.string(),
  revision: z.int(),
  state: z.enum(keysOf(PUBLICATION_STATES)),
  data: z.looseObject({}),
});

export const content = [
  endpoint({
    method: "post",
    path: "/presence",
    summary: "Say that an item is open in an editor, and learn who else has it open",
    access: "staff:self",
    body: presenceInput,
    answer: z.array(z.string()),
    handle: ({ context, body }) => notePresence(context, body),
  }),
  endpoint({
    method: "get",
    path: "/content/:type",
    summary: "A type's items, a page at a time",
    tool: { name: "list_items" },
    access: "content:read",
    forUrgentWriters: true,
    query: z.object({ cursor: z.string().max(300).default("") }),
    answer: z.object({ items: z.array(entry), cursor: z.string().nullable() }),
    handle: ({ context, param, query }) => entries.list(context, typeNamed(param("type")), query.cursor),
  }),
  endpoint({
    method: "get",
    path: "/content/:type/:id",
    summary: "An item as published, or as it stands in a release",
    tool: { name: "read_item", hint: "A text of a page has the type `text` and the id `{frontendId}@{locale}`." },
    access: "releases:read",
    forUrgentWriters: true,
    query: inRelease,
    answer: entry,
    handle: ({ context, param }) => entries.get(context, { type: typeNamed(param("type")), id: param("id") }),
  }),
  endpoint({
    method: "put",
    path: "/content/:type/:id",
    summary: "Publish an item, or add it to a release",
    tool: {
      name: "write_item",
      hint: "Read it first, and send all of its `data` with the `revision` that you read. A new id makes a new item.",
    },
    access: "texts:write",
    forUrgentWriters: true,
    body: entries.entryInput,
    answer: entry,
    mayWait: true,
    handle: ({ context, param, body }) =>
      entries.put(context, { type: typeNamed(param("type")), id: param("id") }, body),
  }),
];
