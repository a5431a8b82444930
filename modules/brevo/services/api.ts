import { DONE, done, endpoint } from "offizin/server";
import { takeEvents, webhookEvents } from "./events.ts";

export const endpoints = [
  endpoint({
    method: "post",
    path: "/brevo/webhook",
    summary: "Brevo reports an unsubscribe, a complaint or a hard bounce, with the bearer token that it was given",
    access: "anyone",
    body: webhookEvents,
    answer: done,
    handle: ({ context, c, body }) => takeEvents(context, c.req.header("authorization") ?? "", body).then(() => DONE),
  }),
];
