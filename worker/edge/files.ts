import { Hono } from "hono";
import { demand } from "../domain/permissions.ts";
import { notFound } from "../domain/refusal.ts";
import { openMedia } from "../services/media/serving.ts";
import { follow } from "../services/tracking.ts";
import type { Edge } from "./context.ts";

export const files = new Hono<Edge>()
  .get("/media/:id/:size?", async (c) => {
    const call = c.get("call");
    const file = await openMedia(call, c.req.param("id"), c.req.param("size"), c.req.raw.headers);
    if (file instanceof Response) return file;

    // Someone who followed a link gets a page that says what happened.
    if (c.req.header("accept")?.includes("text/html")) {
      return c.redirect(file === "gone" ? "/data-link" : `/expert-login?return=${encodeURIComponent(c.req.path)}`);
    }
    if (file === "restricted") demand(call.viewer, "professional:read");
    throw notFound();
  })
  .get("/go/:code", async (c) => {
    const target = await follow(c.get("call"), c.req.param("code"), c.req.raw.method === "GET");
    return c.redirect(target, 302);
  });
