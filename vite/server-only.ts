import type { Plugin } from "vite";

/** Loaders and actions import services and catalogues, and the router strips those for the browser. Any other such import fails the build. */
export const serverOnly: Plugin = {
  name: "server-only",
  enforce: "pre",
  apply: "build",
  applyToEnvironment: ({ name }) => name === "client",
  resolveId: {
    filter: { id: /^(#(worker|messages)\/|offizin\/server$|(#|offizin\/)modules\/.*\/server\.ts$)/ },
    handler(id, importer) {
      this.error(`${importer} would bring ${id} into the browser.`);
    },
  },
};
