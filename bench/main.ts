import { cpus, totalmem } from "node:os";
import { exit } from "#cli/exit.js";
import { inScratchFolder } from "#cli/scratch.ts";
import { audit } from "./lighthouse.ts";
import { propagation } from "./propagation.ts";
import { quiet } from "./quiet.ts";
import { scale } from "./scale.ts";
import { newIsolate } from "./start.ts";
import { throughput } from "./throughput.ts";

const PARTS = { throughput, start: newIsolate, quiet, propagation, scale, lighthouse: audit };

const asked = process.argv.slice(2).map((name) => (name === "cold" ? "quiet" : name));
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(", ")}.`);
  await exit(1);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`);
console.log("Figures are medians, with the least and the most in brackets.");
for (const [name, part] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n${name}`);
  await inScratchFolder(part);
}
await exit(0);
