import { defineConfig } from "vite";
import { useCopy } from "../vite/use-copy.ts";

// Node does not strip types under node_modules, so the command ships as JavaScript.
export default defineConfig({
  plugins: [useCopy],
  // Node takes half a second to resolve Drizzle's many files.
  ssr: { noExternal: ["offizin", "drizzle-orm"] },
  publicDir: false,
  build: { ssr: "cli/main.ts", outDir: "build/cli", target: "node22" },
});
