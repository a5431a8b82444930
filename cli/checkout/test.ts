import { ensureChromium, ensureTranslateToolkit, run } from "../tools.ts";

process.env.CHROMIUM = ensureChromium();
process.env.PYTHON = ensureTranslateToolkit();

// With arguments, only the tests that they name are run.
const filters = process.argv.slice(2);
if (filters.length === 0) {
  run("oxfmt", "--check");
  run("oxlint", "--type-aware", "--deny-warnings");
  run("tsc");
  run("knip");
}
run("vitest", "run", ...(filters.length > 0 ? filters : ["--exclude", "test/large/**"]));
process.exit(0);
