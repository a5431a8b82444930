import { defineConfig } from "vite";

// Node does not strip types under node_modules, so the command ships as JavaScript.
export default defineConfig({
  publicDir: false,
  build: { ssr: "cli/main.ts", outDir: "build/cli", target: "node22" },
});
