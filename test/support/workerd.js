import { randomUUID } from "node:crypto";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { inject } from "vitest";
import { startRuntime } from "#cli/local/runtime.ts";
import { ENDED } from "./watched-bindings.js";

/** Not where the site is served, so a link that came from the Host header would show. */
export const ADDRESS = "https://www.site.test";

export const scratchFolder = () => mkdtempSync(join(inject("scratch"), "run-"));

const AS_BUILT = 'import worker from "./index.js"; export default () => worker;';

/** The built Worker on real bindings, inside `instrumented.js`. With `isReusable`, its memory can be reset. */
export async function startWorkerd({ folder, edges = 1, bindings, heapLimit, isReusable }) {
  const own = (name) => readFileSync(join(import.meta.dirname, name), "utf8");
  const added = {
    "instrumented.js": own("instrumented.js"),
    "watched-bindings.js": own("watched-bindings.js"),
    "instantiate.js": isReusable ? readFileSync(join(inject("scratch"), "instantiate.js"), "utf8") : AS_BUILT,
  };
  const adapt = (worker) => ({
    ...worker,
    bindings: bindings ?? worker.bindings,
    compatibilityFlags: [...worker.compatibilityFlags, "unsafe_module"],
    modules: [
      ...Object.entries(added).map(([name, contents]) => ({
        type: "ESModule",
        path: join(worker.modulesRoot, name),
        contents,
      })),
      ...(isReusable ? [] : worker.modules),
    ],
  });
  const logs = [];
  const onLog = (line) => line.includes(ENDED) || logs.push(line);
  const runtime = await startRuntime({
    folder,
    ports: Array(edges).fill(0),
    address: ADDRESS,
    heapLimit,
    adapt,
    onLog,
  });

  /** Calls one of the controls of `instrumented.js`. */
  async function control(name, value = null, edge = 0) {
    const response = await fetch(`${runtime.urls[edge]}/__${name}`, { method: "POST", body: JSON.stringify(value) });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
  const onEveryEdge = (name, value) => Promise.all(runtime.urls.map((_, edge) => control(name, value, edge)));

  return { ...runtime, url: runtime.urls[0], folder, logs, control, onEveryEdge };
}

/** The cache and the rate limits need no emptying, since each new isolate uses names of its own in them. */
const STORES = ["d1", "kv", "r2"];
const isOfWorkerdItself = (file) => basename(file).startsWith("metadata.");

const storedFiles = (folder) =>
  STORES.flatMap((store) => readdirSync(join(folder, "v3", store), { recursive: true, withFileTypes: true }))
    .filter((file) => file.isFile() && !isOfWorkerdItself(file.name))
    .map((file) => join(file.parentPath, file.name));

const isOpen = (folder) => storedFiles(folder).some((file) => file.endsWith("-wal"));

/** The folders stay, since workerd holds them open. */
function replaceStorage(folder, template) {
  for (const file of storedFiles(folder)) rmSync(file, { force: true });
  for (const store of STORES)
    cpSync(join(template, "v3", store), join(folder, "v3", store), {
      recursive: true,
      filter: (file) => !isOfWorkerdItself(file),
    });
}

/** Tells whether workerd has let go of its databases, which an unfinished request can prevent. SQLite then removes their logs. */
async function closeStorage({ control, folder }) {
  for (let tries = 0; tries < 30; tries++) {
    await control("closeStorage");
    if (!isOpen(folder)) return true;
  }
  return false;
}

export const newIsolates = (workerd, variables) => workerd.onEveryEdge("newIsolate", { name: randomUUID(), variables });

let shared;

/** Each of Vitest's workers has one workerd for all its tests. This gives it new isolates, and a copy of a data folder. */
export async function freshWorkerd(template, variables) {
  const isQuiet = shared && (await newIsolates(shared, variables)).every(Boolean);
  if (!isQuiet || !(await closeStorage(shared))) {
    await shared?.stop();
    shared = await startWorkerd({ folder: scratchFolder(), edges: 3, isReusable: true });
    await newIsolates(shared, variables);
  }
  replaceStorage(shared.folder, template);
  // A late call has opened a database meanwhile, and may have found it empty.
  if (isOpen(shared.folder)) return freshWorkerd(template, variables);
  // A late call may also have opened a file just before it was replaced.
  await shared.control("closeStorage");
  await shared.onEveryEdge("clock", 0);
  shared.logs.length = 0;
  return shared;
}
