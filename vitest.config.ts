import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.js"],
    globalSetup: "test/support/templates.js",
    // Each file starts its own workerd, and some a browser too.
    maxWorkers: 2,
    // Files share no state but their imports, and Wrangler and Playwright take seconds to load.
    isolate: false,
    // Another order each time. A failure prints its seed, which `--sequence.seed` repeats.
    sequence: { shuffle: { tests: true } },
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 10_000 } },
  },
});
