import { join } from "node:path";
import { startRuntime, type Runtime, type RuntimeOptions } from "#cli/local/runtime.ts";
import { migrate } from "#cli/migrations.ts";
import { loadDemo } from "#demo/load.ts";
import type { Env } from "#worker/platform/env.ts";
import { read } from "./measure.ts";

const PASSWORD = "Benchmark-1";

export const PRODUCT = "/de-DE/produkt-detail/aurelin";

/** `_routes` is part of a cached page's key, so a new value each time makes it render anew. */
export const anew = (id: string | number): string => `${PRODUCT}?_routes=${id}&`;

/** The production build on direct sockets, without the asset router in front. */
export function bare(folder: string, edges = 1, more: Partial<RuntimeOptions> = {}): Promise<Runtime> {
  return startRuntime({
    folder,
    ports: Array<number>(edges).fill(0),
    address: "http://127.0.0.1",
    adapt: (worker) => ({ ...worker, assets: undefined }),
    ...more,
  });
}

export async function demoIn(folder: string, grow?: (env: Env) => Promise<void>): Promise<string> {
  const { env, stop } = await bare(folder);
  await migrate(env);
  await loadDemo(env, PASSWORD);
  await grow?.(env);
  await stop();
  return folder;
}

/** Answers `/{n}` with n bytes that it has at hand. */
export function constant(folder: string, edges = 1): Promise<Runtime> {
  const contents =
    "const bodies = {}; export default { fetch: ({ url }) => new Response((bodies[url] ??= new Uint8Array(Number(url.split('/').pop())).fill(97))) };";
  return bare(folder, edges, {
    adapt: ({ name, compatibilityDate, unsafeDirectSockets }) => ({
      name,
      compatibilityDate,
      unsafeDirectSockets,
      modulesRoot: folder,
      modules: [{ type: "ESModule", path: join(folder, "constant.js"), contents }],
    }),
  });
}

const asJson = (body: object, headers = {}) => ({
  method: "POST",
  body: JSON.stringify(body),
  headers: { "content-type": "application/json", ...headers },
});

/** Signs in as the admin, and gives what their requests need. */
export async function signIn(url: string): Promise<{ headers: Record<string, string> }> {
  const answer = await read(
    `${url}/api/users/authenticate`,
    asJson({ email: "admin@example.test", password: PASSWORD }),
  );
  return { headers: { authorization: `Bearer ${(JSON.parse(answer) as { token: string }).token}` } };
}

/** Gives a function that saves the footer's text. */
export async function editorOf(url: string): Promise<(content: string) => Promise<unknown>> {
  const { headers } = await signIn(url);
  return (content) =>
    read(`${url}/api/texts`, asJson({ frontendId: "footer-disclaimer", language: "de-DE", content }, headers));
}
