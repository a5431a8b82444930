import { expect, test } from "vitest";
import { describeError } from "#worker/platform/log.ts";

test("an error that quotes a recipient is logged without the address", () => {
  expect(describeError(new Error("550 <anna@example.test> is unknown"))).toMatch(
    /^Error: 550 <\[address\]> is unknown/,
  );
});
