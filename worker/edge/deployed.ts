import { createMiddleware } from "hono/factory";
import { HOUR } from "#domain/time.ts";
import { logFailure } from "../platform/log.ts";
import { systemContext } from "../services/context.ts";
import { alertIfCronStopped } from "../services/mail/alerts.ts";
import type { HonoEnv } from "./context.ts";
import { isRead } from "./session.ts";

// What only a deployment needs. A local run has no certificate, and its cron runs for as long as it does.

const LOOPBACK = new Set(["127.0.0.1", "localhost", "[::1]"]);

/** Redirects plain http, which Cloudflare hands on unless the zone says otherwise, and the hosts that the site has left. */
export const ownAddressOnly = createMiddleware<HonoEnv>(async (c, next) => {
  if (c.env.LOCAL) return next();
  const { protocol, hostname, pathname, search } = new URL(c.req.url);
  const own = URL.parse(c.env.SITE_ADDRESS ?? "")?.hostname ?? hostname;
  if (LOOPBACK.has(hostname) || (protocol === "https:" && hostname === own)) return next();
  // A browser would keep it for ever, and go in circles if the site moves back.
  c.header("cache-control", "max-age=3600");
  return c.redirect(`https://${own}${pathname}${search}`, isRead(c) ? 301 : 308);
});

let cronCheckedAt = 0;

/** A cron that has stopped cannot say so. Each isolate looks once an hour, and no visitor waits for it. */
export const watchCron = createMiddleware<HonoEnv>(async (c, next) => {
  await next();
  if (c.env.LOCAL || Date.now() - cronCheckedAt < HOUR) return;
  cronCheckedAt = Date.now();
  const waitUntil = (work: Promise<unknown>) => c.executionCtx.waitUntil(work);
  waitUntil(
    alertIfCronStopped(systemContext(c.env, waitUntil, "watch")).catch((error: unknown) =>
      logFailure("watching cron", error),
    ),
  );
});
