import type { ExportedHandler } from "@cloudflare/workers-types";
import { Hono, type ExecutionContext } from "hono";
import { api } from "./api/index.ts";
import { address } from "./edge/address.ts";
import { bodyLimits } from "./edge/body-limits.ts";
import type { Edge } from "./edge/context.ts";
import { crawlers } from "./edge/crawlers.ts";
import { answerFailure } from "./edge/failures.ts";
import { files } from "./edge/files.ts";
import { frame } from "./edge/frame.ts";
import { local } from "./edge/local.ts";
import { answerAtOnce } from "./edge/page-cache.ts";
import { renderPage } from "./edge/pages.ts";
import { session } from "./edge/session.ts";
import type { Env } from "./platform/env.ts";
import { runUpkeep } from "./services/upkeep.ts";

const app = new Hono<Edge>()
  .use(frame, session, bodyLimits)
  .route("/api", api)
  .route("/_local", local)
  .route("/", files)
  .route("/", crawlers)
  .all("*", address, renderPage)
  .onError(answerFailure);

const fetch = (request: Request, env: Env, context: ExecutionContext) =>
  answerAtOnce(request, env, (work) => context.waitUntil(work)) ?? app.fetch(request, env, context);

export default {
  fetch: fetch as unknown as ExportedHandler<Env>["fetch"],
  scheduled: (controller, env, context) => runUpkeep(env, (work) => context.waitUntil(work), controller.scheduledTime),
} satisfies ExportedHandler<Env>;
