import type { ExportedHandler } from "@cloudflare/workers-types";
import type { ExecutionContext } from "hono";
import { answerFromLocation, answerFromMemory } from "./edge/kept-pages.ts";
import type { route } from "./edge/router.ts";
import type { Env, WaitUntil } from "./platform/env.ts";

// A quiet site's visitor mostly meets a new isolate. So this holds what a cached page needs, and all else loads on demand.

let loadedRoute: typeof route | undefined;

async function answerCold(request: Request, env: Env, context: ExecutionContext, waitUntil: WaitUntil) {
  const kept = await answerFromLocation(request, env, waitUntil);
  if (kept) return kept;
  loadedRoute = (await import("./edge/router.ts")).route;
  return loadedRoute(request, env, context);
}

function fetch(request: Request, env: Env, context: ExecutionContext) {
  const waitUntil: WaitUntil = (work) => context.waitUntil(work);
  return (
    answerFromMemory(request, env, waitUntil) ??
    loadedRoute?.(request, env, context) ??
    answerCold(request, env, context, waitUntil)
  );
}

export default {
  fetch: fetch as unknown as ExportedHandler<Env>["fetch"],
  async scheduled(controller, env, context) {
    const { runCron } = await import("./services/cron.ts");
    await runCron(env, (work) => context.waitUntil(work), controller.scheduledTime);
  },
} satisfies ExportedHandler<Env>;
