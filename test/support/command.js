import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { resolve } from "node:path";
import { expect, onTestFinished } from "vitest";
import { MAX_EDGES } from "#cli/local/address.ts";
import { requireFreePort } from "#cli/local/claims.ts";
import { PASSWORD } from "./templates.js";

/**
 * A port with room for every edge after it, reserved until the test ends. It lies below 32768, where the system's own range begins:
 * a port of that range can go to any other server or connection before the command opens it.
 */
export async function freePort() {
  for (let first = 20_000; first < 30_000; first += MAX_EDGES + 2) {
    // Whoever listens on a block's first port has the block, whichever test or run that is.
    const claim = createServer().listen(first, "127.0.0.1");
    try {
      await once(claim, "listening");
      for (let edge = 0; edge <= MAX_EDGES; edge++) await requireFreePort(first + 1 + edge);
      onTestFinished(() => void claim.close());
      return first + 1;
    } catch {
      claim.close();
    }
  }
  throw new Error("No block of ports between 20000 and 30000 is free.");
}

/** Starts the built command in a process group of its own, which ends with the test. */
export function launch(
  args,
  { cwd, data, port, heapLimit, token = "", variables, program = "build/cli/main.js" } = {},
) {
  const env = {
    ...process.env,
    OFFIZIN_DATA: data ?? "",
    PORT: String(port ?? ""),
    OFFIZIN_DEMO_PASSWORD: PASSWORD,
    OFFIZIN_TOKEN: token,
    ...variables,
  };
  const child = spawn(
    process.execPath,
    [...(heapLimit ? [`--max-old-space-size=${heapLimit}`] : []), resolve(program), ...args],
    { cwd, env, detached: true },
  );
  const run = {
    output: "",
    errors: "",
    onOutput: (listener) => child.stdout.on("data", listener),
    signal: (name) => child.exitCode === null && child.signalCode === null && process.kill(-Number(child.pid), name),
  };
  child.stdout.setEncoding("utf8").on("data", (chunk) => (run.output += chunk));
  child.stderr.setEncoding("utf8").on("data", (chunk) => (run.errors += chunk));
  run.ended = once(child, "close").then(([code]) => ({ code, output: run.output, errors: run.errors }));
  onTestFinished(() => void run.signal("SIGKILL"));
  return run;
}

export const offizin = (args, options) => launch(args, options).ended;

export async function serve(args, options) {
  const port = options.port ?? (await freePort());
  const run = launch(["start", ...args], { ...options, port });
  const ending = run.ended.then(({ errors }) => Promise.reject(new Error(`The site has not started: ${errors}`)));
  const started = async () =>
    await expect.poll(() => run.output + run.errors, { timeout: 90_000 }).toContain("Offizin is at");
  await Promise.race([ending, started()]);
  return Object.assign(run, { port, url: `http://127.0.0.1:${port}` });
}

/** Every row and file, but for the content version, the jobs' health and the full-text index, which a restore makes anew. */
export async function everythingIn(site) {
  const tables = await site.rows(
    "select name from sqlite_master where type = 'table' and name not glob '_cf*' and name not glob 'search_*' and name not glob 'passage*' and name not in ('sqlite_sequence', 'd1_migrations', 'content_version', 'health')",
  );
  const held = {};
  for (const { name } of tables)
    held[name] = (await site.rows(`select * from ${name}`))
      .map((row) => JSON.stringify(row))
      .toSorted((a, b) => (a < b ? -1 : 1));
  for (const { key } of (await site.env.FILES.list()).objects)
    held[key] = Buffer.from(await (await site.env.FILES.get(key)).arrayBuffer()).toString("base64");
  return held;
}
