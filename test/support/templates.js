import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startRuntime } from "#cli/local/runtime.ts";
import { migrate } from "#cli/migrations.ts";
import { loadDemo, loadStructure } from "#demo/load.ts";

export const PASSWORD = "Demo-Passwort-1";

/** Fills two data folders once. Each test file works on a copy of one. */
export default async function setup({ provide }) {
  const root = mkdtempSync(join(tmpdir(), "offizin-test-"));
  const loaders = { demo: (env) => loadDemo(env, PASSWORD), empty: (env) => loadStructure(env, { live: true }) };
  for (const [name, load] of Object.entries(loaders)) {
    const { env, stop } = await startRuntime({ folder: join(root, name), ports: [0], address: "http://127.0.0.1" });
    await migrate(env)
      .then(() => load(env))
      .finally(stop);
  }
  provide("scratch", root);
  return () => rmSync(root, { recursive: true, force: true });
}
