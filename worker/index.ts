import type { ExportedHandler } from "@cloudflare/workers-types";
import { Hono, type ExecutionContext } from "hono";
import { address } from "./edge/address.ts";
import { bodyLimits } from "./edge/body-limits.ts";
import { commonHeaders } from "./edge/common-headers.ts";
import type { HonoEnv } from "./edge/context.ts";
import { crawlers } from "./edge/crawlers.ts";
import { httpsOnly, watchCron } from "./edge/deployed.ts";
import { answerFailure } from "./edge/failures.ts";
import { files } from "./edge/files.ts";
import { local } from "./edge/local.ts";
import { answerFromMemory, cachedPages } from "./edge/page-cache.ts";
import { renderPage } from "./edge/pages.ts";
import { session } from "./edge/session.ts";
import type { Env } from "./platform/env.ts";
import { withPathUnlogged } from "./platform/log.ts";
import { runCron } from "./services/cron.ts";

const withMiddleware = () =>
  new Hono<HonoEnv>().use(commonHeaders, httpsOnly, watchCron, session, bodyLimits).onError(answerFailure);

const site = withMiddleware()
  .route("/_local", local)
  .route("/", files)
  .route("/", crawlers)
  .all("*", cachedPages, address, renderPage);

const API_PATH = /^\w+:\/\/[^/]+\/api([/?]|$)/;
let api: typeof site | undefined;

async function answerCall(request: Request, env: Env, context: ExecutionContext): Promise<Response> {
  if (!api) {
    const router = withMiddleware();
    await (await import("./api/index.ts")).addApi(router);
    api = router;
  }
  return api.fetch(request, env, context);
}

/** A token, even a cut-off one, or an e-mail address, before the query. */
const PRIVATE_PATH = /^[^?]*([\da-f]{24}|@|%40)/i;

function fetch(request: Request, env: Env, context: ExecutionContext) {
  const kept = answerFromMemory(request, env, (work) => context.waitUntil(work));
  if (kept) return kept;
  const answer = () => (API_PATH.test(request.url) ? answerCall : site.fetch)(request, env, context);
  return PRIVATE_PATH.test(request.url) ? withPathUnlogged(answer) : answer();
}

export default {
  fetch: fetch as unknown as ExportedHandler<Env>["fetch"],
  scheduled: (controller, env, context) => runCron(env, (work) => context.waitUntil(work), controller.scheduledTime),
} satisfies ExportedHandler<Env>;
