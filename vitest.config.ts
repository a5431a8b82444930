import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.js", "modules/*/test/*.test.js"],
    globalSetup: "test/support/templates.js",
    // No isolate of a test lives long enough to repay V8's optimising compilers.
    env: { MINIFLARE_WORKERD_V8_FLAGS: "--no-turbofan --no-maglev --sparkplug --min-semi-space-size=32" },
    // Each has a workerd and a browser for all its files.
    maxWorkers: 2,
    // Files share no state but their imports, and Wrangler and Playwright take seconds to load.
    isolate: false,
    // Another order each time. A failure prints its seed, which `--sequence.seed` repeats.
    sequence: { shuffle: { tests: true } },
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 10_000, interval: 20 } },
  },
});
