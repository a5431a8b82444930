import { join } from "node:path";
import type { Plugin } from "vite";
import manifest from "../package.json" with { type: "json" };

/** Modules and themes import `offizin`, and get it from the source that is being built, never from node_modules. */
export const useCopy: Plugin = {
  name: "use-copy",
  config: () => ({
    resolve: {
      alias: Object.entries(manifest.exports).map(([name, file]) => ({
        find: new RegExp(`^offizin${name.slice(1).replace("*", "(.*)")}$`),
        replacement: join(process.cwd(), file.replace("*", "$1")),
      })),
      dedupe: ["react", "react-dom", "react-router"],
    },
  }),
};
