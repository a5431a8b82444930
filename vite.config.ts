import { cloudflare } from "@cloudflare/vite-plugin";
import { reactRouter } from "@react-router/dev/vite";
import { defineConfig } from "vite";

// `npm run dev` hands over the data folder and the local-only settings; a build has neither.
const { OFFIZIN_DEV_STATE: state, OFFIZIN_DEV_ADDRESS: address } = process.env;
const development =
  state && address ? { persistState: { path: state }, config: { vars: { LOCAL: "true", SITE_ADDRESS: address } } } : {};

/** Few files compress better than many, and keep the route table short. An earlier group takes what a later one needs too. */
const CHUNKS = {
  framework: /node_modules\/(react|react-dom|scheduler|react-router|jotai)\//,
  shell:
    /app\/(routing\/outcome|ui\/(seo|image)|features\/catalogue\/notices|(entry\.client|root|routes\/site(-errors)?)\.tsx$)/,
  sections: /app\/features\/sections\//,
  forms: /app\/(features\/forms\/(?!link-page)|ui\/sheet)/,
  dialog: /app\/ui\/dialog/,
  handOver: /worker\/domain\/hand-over/,
  fileSize: /app\/ui\/file-size/,
  office: /app\/(features\/back-office\/.*\.tsx|ui\/time)/,
};
const FILE = "assets/[hash].js";
const groups = Object.entries(CHUNKS).map(([name, pattern]) => ({
  name,
  test: (id: string) => pattern.test(id.replaceAll("\\", "/")),
}));

export default defineConfig({
  plugins: [cloudflare({ viteEnvironment: { name: "ssr" }, inspectorPort: false, ...development }), reactRouter()],
  build: { assetsInlineLimit: 0 },
  environments: {
    client: {
      build: {
        modulePreload: false,
        rolldownOptions: { output: { codeSplitting: { groups }, entryFileNames: FILE, chunkFileNames: FILE } },
      },
    },
  },
});
