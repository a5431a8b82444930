import type { Miniflare, V4WorkerOptions } from "miniflare";
import type { Env } from "#worker/platform/env.ts";
import { randomId } from "#worker/platform/secrets.ts";

// Miniflare's own binding blocks this process for two requests to workerd for every statement, even within a batch.
// This one collects the statements here, and hands them to a small Worker in one request.

interface Query {
  text: string;
  values: unknown[];
}

const SCRIPT = `export default {
  async fetch(request, { DB, KEY }) {
    if (request.headers.get("authorization") !== KEY) return new Response("", { status: 401 });
    const { method, queries, column } = await request.json();
    try {
      const statements = queries.map(({ text, values }) => DB.prepare(text).bind(...values));
      return Response.json(await (method === "batch" ? DB.batch(statements) : statements[0][method](column)));
    } catch (error) {
      return new Response(error.message, { status: 500 });
    }
  },
};`;

const NAME = "database";
const KEY = randomId();

/** To be run beside the site's Worker, on its database. */
export const databaseWorker = ({ d1Databases, compatibilityDate }: Partial<V4WorkerOptions>): V4WorkerOptions => ({
  name: NAME,
  modules: true,
  script: SCRIPT,
  bindings: { KEY },
  d1Databases,
  compatibilityDate,
});

export async function databaseOf(miniflare: Miniflare): Promise<Env["DB"]> {
  const worker = await miniflare.getWorker(NAME);
  async function send(method: string, queries: Query[], column?: string): Promise<unknown> {
    const body = JSON.stringify({ method, queries, column });
    const answer = await worker.fetch("http://database/", { method: "POST", headers: { authorization: KEY }, body });
    if (!answer.ok) throw new Error(await answer.text());
    return answer.json();
  }
  const statement = (query: Query) => ({
    query,
    bind: (...values: unknown[]) => statement({ ...query, values }),
    all: () => send("all", [query]),
    raw: () => send("raw", [query]),
    run: () => send("run", [query]),
    first: (column?: string) => send("first", [query], column),
  });
  const database = {
    prepare: (text: string) => statement({ text, values: [] }),
    batch: (statements: { query: Query }[]) =>
      send(
        "batch",
        statements.map(({ query }) => query),
      ),
  };
  // Our queries use no other method.
  return database as unknown as Env["DB"];
}
