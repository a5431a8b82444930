// `offizin/config`: for offizin.config.ts and a module's index.ts. It loads nothing else, so both can be read before a build.
export { defineConfig } from "#domain/module/config.ts";
export { defineModule, LIST_SCREEN, OPEN_PAGE } from "#domain/module/manifest.ts";
