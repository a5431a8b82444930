import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { Miniflare, convertV4MiniflareOptions, type V4WorkerOptions } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import type { Env } from "#worker/platform/env.ts";
import { BUILT_CONFIG } from "../paths.ts";
import { databaseOf, databaseWorker } from "./database.ts";
import { readSecrets } from "./secrets.ts";

export interface RuntimeOptions {
  folder: string;
  /** One port for the site and one for each further edge. 0 takes any free one. */
  ports: number[];
  address: string;
  onLog?: (line: string, level: string) => void;
  /** Opens V8's inspector, through which the benchmark reads an isolate's heap. */
  inspectorPort?: number;
  /** In megabytes. Cloudflare allows an isolate 128, and local runs by themselves have no limit. */
  heapLimit?: number;
  /** Lets tests and the benchmark change a Worker, for instance to wrap its bindings. */
  adapt?: (worker: V4WorkerOptions, index: number) => V4WorkerOptions;
}

export interface Runtime {
  env: Env;
  urls: string[];
  /** The first edge through Miniflare's front end, which is slower and compresses as Cloudflare does. */
  entry: URL;
  runCron: (time?: number) => Promise<void>;
  stop: () => Promise<void>;
}

const V8_FLAGS = process.env.MINIFLARE_WORKERD_V8_FLAGS ?? "";

function builtModules() {
  const root = dirname(BUILT_CONFIG);
  const others = readdirSync(root, { recursive: true, encoding: "utf8" }).filter(
    (file) => file.endsWith(".js") && file !== "index.js",
  );
  return {
    modulesRoot: root,
    modules: ["index.js", ...others].map((file) => ({ type: "ESModule" as const, path: join(root, file) })),
  };
}

/** The production build in workerd. Each edge has its own isolate, cache and KV, and all share one D1 and R2. */
export async function startRuntime({
  folder,
  ports,
  address,
  inspectorPort,
  heapLimit,
  onLog = () => {},
  adapt = (worker) => worker,
}: RuntimeOptions): Promise<Runtime> {
  const { workerOptions } = unstable_getMiniflareWorkerOptions(BUILT_CONFIG);
  const { modulesRules: _, ...described } = workerOptions;
  const names = ports.map((__, index) => (index === 0 ? "offizin" : `edge-${index}`));
  const workers = names.map((name, index) =>
    adapt(
      {
        ...described,
        ...builtModules(),
        name,
        bindings: { ...readSecrets(folder), LOCAL: "true", SITE_ADDRESS: address, LOCATION: name },
        kvNamespaces: { BUNDLES: name },
        unsafeDirectSockets: [{ host: "127.0.0.1", port: ports[index] }],
      },
      index,
    ),
  );

  // Miniflare takes V8's flags from the environment alone.
  process.env.MINIFLARE_WORKERD_V8_FLAGS = heapLimit ? `--max-old-space-size=${heapLimit}` : V8_FLAGS;
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      workers: [...workers, databaseWorker(described)],
      host: "127.0.0.1",
      port: 0,
      cf: false,
      inspectorPort,
      // Where the Vite plugin looks too, so that `npm run dev` shares the data.
      resourcePersistencePath: join(folder, "v3"),
      unsafeTriggerHandlers: true,
      handleStructuredLogs: ({ message, level }) => onLog(message, level),
    }),
  );
  const entry = await miniflare.ready;
  return {
    entry,
    env: { ...(await miniflare.getBindings<Env>()), DB: await databaseOf(miniflare) },
    urls: await Promise.all(names.map(async (name) => (await miniflare.unsafeGetDirectURL(name)).origin)),
    async runCron(time = Date.now()) {
      await (await fetch(new URL(`/cdn-cgi/local/scheduled?time=${time}`, entry))).text();
    },
    stop: () => miniflare.dispose(),
  };
}
