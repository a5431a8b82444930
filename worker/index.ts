import type { ExportedHandler } from "@cloudflare/workers-types";
import { Hono, type ExecutionContext } from "hono";
import { api } from "./api/index.ts";
import { address } from "./edge/address.ts";
import { bodyLimits } from "./edge/body-limits.ts";
import { commonHeaders } from "./edge/common-headers.ts";
import type { HonoEnv } from "./edge/context.ts";
import { crawlers } from "./edge/crawlers.ts";
import { answerFailure } from "./edge/failures.ts";
import { files } from "./edge/files.ts";
import { local } from "./edge/local.ts";
import { answerFromMemory, cachedPages } from "./edge/page-cache.ts";
import { renderPage } from "./edge/pages.ts";
import { session } from "./edge/session.ts";
import type { Env } from "./platform/env.ts";
import { runCron } from "./services/cron.ts";

const app = new Hono<HonoEnv>()
  .use(commonHeaders, session, bodyLimits)
  .route("/api", api)
  .route("/_local", local)
  .route("/", files)
  .route("/", crawlers)
  .all("*", cachedPages, address, renderPage)
  .onError(answerFailure);

const fetch = (request: Request, env: Env, context: ExecutionContext) =>
  answerFromMemory(request, env, (work) => context.waitUntil(work)) ?? app.fetch(request, env, context);

export default {
  fetch: fetch as unknown as ExportedHandler<Env>["fetch"],
  scheduled: (controller, env, context) => runCron(env, (work) => context.waitUntil(work), controller.scheduledTime),
} satisfies ExportedHandler<Env>;
