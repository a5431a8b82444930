import { getPlatformProxy } from "wrangler";
import type { Env } from "#worker/platform/env.ts";
import { saying } from "../progress.ts";
import { retryingReads } from "../retries.ts";
import { inScratchFolder } from "../scratch.ts";
import { writeConfig, type Deployment } from "./deployment.ts";

/** Wrangler's remote bindings: this process uses the deployment's D1 and R2 as the Worker does. */
export function connect<Result>(deployment: Deployment, work: (env: Env) => Promise<Result>): Promise<Result> {
  return inScratchFolder(async (folder) => {
    const configPath = writeConfig(folder, deployment);
    const proxy = await saying("Connecting to Cloudflare", () =>
      getPlatformProxy<Env>({ configPath, persist: false, remoteBindings: true }),
    );
    // The mail binding here is a simulation. Mails stay in the outbox, and the deployment's cron sends them.
    const EMAIL = { send: () => Promise.reject(new Error("Left for the deployment to send")) };
    return work(retryingReads({ ...proxy.env, EMAIL })).finally(() => proxy.dispose());
  });
}
