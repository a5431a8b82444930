import { join } from "node:path";
import type { Plugin } from "vite";

/** A project's files import `offizin`, and get it from the copy that is being built. */
export const useCopy: Plugin = {
  name: "use-copy",
  enforce: "pre",
  config: () => ({
    resolve: { dedupe: ["react", "react-dom", "react-router"] },
    optimizeDeps: { exclude: ["offizin"] },
  }),
  resolveId: {
    filter: { id: /^offizin(\/|$)/ },
    handler(id, importer) {
      const { root } = this.environment.config;
      return importer?.startsWith(`${root}/`) ? null : this.resolve(id, join(root, "package.json"));
    },
  },
};
