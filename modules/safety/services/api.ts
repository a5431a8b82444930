import { endpoint } from "offizin/server";
import { z } from "zod";
import { packChoices } from "./notices.ts";
import * as register from "./register.ts";

export const endpoints = [
  endpoint({
    method: "get",
    path: "/packs/:product",
    summary: "The packs that a safety notice can name",
    access: "notices:read",
    answer: z.array(z.object({ market: z.string(), code: z.string(), size: z.number(), unit: z.string() })),
    handle: ({ context, param }) => packChoices(context, param("product")),
  }),
  endpoint({
    method: "get",
    path: "/side-effects/attachment/:id",
    summary: "The file that came with a report",
    access: "safety:manage",
    answer: "file",
    handle: ({ context, c, param }) => register.attachment(context, param("id"), c.req.raw.headers),
  }),
];
