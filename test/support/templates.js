import { existsSync, globSync, mkdtempSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { rolldown } from "rolldown";
import { startRuntime } from "#cli/local/runtime.ts";
import { migrate } from "#cli/migrations.ts";
import { loadDemo, loadStructure } from "#demo/load.ts";

export const PASSWORD = "Demo-Passwort-1";

/** The built Worker inside a function. Each call gives its modules afresh, and V8 keeps what it has compiled. */
async function asFunction() {
  const bundle = await rolldown({
    input: "build/server/index.js",
    platform: "node",
    treeshake: false,
    logLevel: "silent",
  });
  const [{ code }] = (await bundle.generate({ codeSplitting: false })).output;
  const imports = /^import .*";$/gm;
  const body = code.replace(imports, "").replace(/^export \{.*?(\w+) as default.*$/m, "return $1;");
  return `${code.match(imports).join("\n")}\nexport default async function instantiate() {\n${body}\n}`;
}

/** In memory where there is room, since SQLite waits for the disk at every commit. */
function fastestFolder() {
  const { bavail = 0, bsize = 0 } = existsSync("/dev/shm") ? statfsSync("/dev/shm") : {};
  return bavail * bsize > 12e9 ? "/dev/shm" : tmpdir();
}

/** Fills two data folders once. Each test works on a copy of one. */
export default async function setup({ provide }) {
  const root = mkdtempSync(join(fastestFolder(), "offizin-test-"));
  const loaders = { demo: (env) => loadDemo(env, PASSWORD), empty: (env) => loadStructure(env, { live: true }) };
  for (const [name, load] of Object.entries(loaders)) {
    const { env, stop } = await startRuntime({ folder: join(root, name), ports: [0], address: "http://127.0.0.1" });
    await migrate(env)
      .then(() => load(env))
      .finally(stop);
    // Opening and closing a database takes its log into it.
    for (const file of globSync(join(root, name, "**/*.sqlite"))) {
      const database = new DatabaseSync(file);
      database.exec("pragma wal_checkpoint");
      database.close();
    }
  }
  writeFileSync(join(root, "instantiate.js"), await asFunction());
  provide("scratch", root);
  return () => rmSync(root, { recursive: true, force: true });
}
