import { endpoint } from "offizin/server";
import * as inbox from "./inbox.ts";

export const endpoints = [
  endpoint({
    method: "get",
    path: "/inbox/attachment/:id",
    summary: "The file that came with a message",
    access: "inbox:manage",
    answer: "file",
    handle: ({ context, c, param }) => inbox.attachment(context, param("id"), c.req.raw.headers),
  }),
];
