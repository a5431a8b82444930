import { consentIn } from "offizin";
import { endpoint } from "offizin/server";
import { takeReport } from "./counting.ts";

export const endpoints = [
  endpoint({
    method: "post",
    path: "/figures",
    summary: "A page of this site reports something to count",
    access: "anyone",
    body: "bytes",
    answer: "file",
    async handle({ context, c }) {
      takeReport(context, await c.req.text(), consentIn(c.req.header("cookie")) === "accepted");
      return c.body(null, 204);
    },
  }),
];
