import { cloudflare } from "@cloudflare/vite-plugin";
import { reactRouter } from "@react-router/dev/vite";
import { defineConfig } from "vite";
import { readSecrets } from "./cli/local/secrets.ts";
import { output } from "./vite/chunks.ts";
import { readingBuild } from "./vite/reading-build.ts";
import { routePaths } from "./vite/route-paths.ts";
import { serverOnly } from "./vite/server-only.ts";
import { useCopy } from "./vite/use-copy.ts";

// `npm run dev` hands over the data folder and the local-only settings; a build has neither.
const { OFFIZIN_DEV_STATE: state, OFFIZIN_DEV_ADDRESS: address } = process.env;
const development =
  state && address
    ? {
        persistState: { path: state },
        config: { vars: { ...readSecrets(state), LOCAL: "true", SITE_ADDRESS: address } },
      }
    : {};

export default defineConfig({
  plugins: [
    cloudflare({ viteEnvironment: { name: "ssr" }, inspectorPort: false, ...development }),
    reactRouter(),
    serverOnly,
    useCopy,
    routePaths,
    readingBuild,
  ],
  define: { "import.meta.env.BUILD_ID": JSON.stringify(crypto.randomUUID()) },
  build: { assetsInlineLimit: 0 },
  environments: {
    // Names of functions stay, since stack traces go into the log. V8 reads plain ASCII fastest.
    ssr: {
      build: { rolldownOptions: { output: { minify: { mangle: { keepNames: true }, codegen: { asciiOnly: true } } } } },
    },
    client: {
      // Otherwise the first page that needs a further library would be loaded twice.
      optimizeDeps: { entries: ["entries/{basics,ui,page}.ts", "app/features/**/*.tsx", "modules/*/ui/*.tsx"] },
      define: { __REACT_DEVTOOLS_GLOBAL_HOOK__: "undefined" },
      build: {
        modulePreload: false,
        target: "es2024",
        rolldownOptions: { output },
      },
    },
  },
});
