import { Hono, type ExecutionContext } from "hono";
import type { Env } from "../platform/env.ts";
import { withPathUnlogged } from "../platform/log.ts";
import { address } from "./address.ts";
import { bodyLimits } from "./body-limits.ts";
import { commonHeaders } from "./common-headers.ts";
import type { HonoEnv } from "./context.ts";
import { crawlers } from "./crawlers.ts";
import { ownAddressOnly, watchCron } from "./deployed.ts";
import { answerFailure } from "./failures.ts";
import { files } from "./files.ts";
import { local } from "./local.ts";
import { cachedPages } from "./page-cache.ts";
import { renderPage } from "./pages.ts";
import { session } from "./session.ts";
import { staffMessages } from "./staff-messages.ts";

const withMiddleware = () =>
  new Hono<HonoEnv>().use(commonHeaders, ownAddressOnly, watchCron, session, bodyLimits).onError(answerFailure);

const site = withMiddleware()
  .route("/_local", local)
  .route("/", files)
  .route("/", crawlers)
  .all("*", cachedPages, address, renderPage);

const API_PATH = /^\w+:\/\/[^/]+\/api([/?]|$)/;
const MESSAGES_PATH = /^\w+:\/\/[^/]+\/assets\/messages\//;
let api: typeof site | undefined;

async function answerCall(request: Request, env: Env, context: ExecutionContext): Promise<Response> {
  if (!api) {
    const router = withMiddleware();
    await (await import("../api/index.ts")).addApi(router);
    api = router;
  }
  return api.fetch(request, env, context);
}

/** A token, even a cut-off one, or an e-mail address, before the query. */
const PRIVATE_PATH = /^[^?]*([\da-f]{24}|@|%40)/i;

/** Every request that no cached page has answered. */
export function route(request: Request, env: Env, context: ExecutionContext): Response | Promise<Response> {
  if (MESSAGES_PATH.test(request.url)) return staffMessages.fetch(request);
  const answer = () => (API_PATH.test(request.url) ? answerCall : site.fetch)(request, env, context);
  return PRIVATE_PATH.test(request.url) ? withPathUnlogged(answer) : answer();
}
