import * as inbox from "../services/enquiries/inbox.ts";
import * as review from "../services/professionals/review.ts";
import * as register from "../services/safety/register.ts";
import { endpoint } from "./endpoint.ts";

export const privateFiles = [
  endpoint({
    method: "get",
    path: "/expert/proof/:id",
    summary: "A professional's proof",
    access: "professionals:manage",
    answer: "file",
    handle: ({ context, c, param }) => review.proof(context, param("id"), c.req.raw.headers),
  }),
  endpoint({
    method: "get",
    path: "/inbox/attachment/:id",
    summary: "The file that came with a message",
    access: "people:manage",
    answer: "file",
    handle: ({ context, c, param }) => inbox.attachment(context, param("id"), c.req.raw.headers),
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
