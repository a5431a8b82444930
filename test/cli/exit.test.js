import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";

const LONGER_THAN_A_PIPE = 5_000_000;

/** Node's arguments for a program that would run for ever, and ends with code 3 after its work. */
const endingAfter = (work) => [
  "--input-type=module",
  "--eval",
  `import { exit } from "#cli/exit.js"; setInterval(() => {}, 1000); ${work} await exit(3);`,
];

test("a command that ends hands all its output and errors to a pipe", () => {
  const program = endingAfter(
    `const text = "x".repeat(${LONGER_THAN_A_PIPE}); console.log(text); console.error(text);`,
  );
  const { status, stdout, stderr } = spawnSync(process.execPath, program, { encoding: "utf8", maxBuffer: Infinity });
  expect({ status, output: stdout.trim().length, errors: stderr.trim().length }).toEqual({
    status: 3,
    output: LONGER_THAN_A_PIPE,
    errors: LONGER_THAN_A_PIPE,
  });
});

test("a command keeps its exit code when the reader of its output has left", async () => {
  const child = spawn(process.execPath, endingAfter("await process.stdin.toArray();"));
  child.stdout.destroy();
  child.stdin.end();
  const [code] = await once(child, "exit");
  expect(code).toBe(3);
});
