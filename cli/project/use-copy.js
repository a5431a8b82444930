// A project's files import `offizin`. This lets Node find it in the copy that the project is built from.
import { registerHooks } from "node:module";

const COPY = new URL("../../", import.meta.url).href;

registerHooks({
  resolve(specifier, context, next) {
    if (/^offizin(\/|$)/.test(specifier)) return next(specifier, { ...context, parentURL: `${COPY}package.json` });
    // Vite has resolved some itself, and hands them over as files.
    const found = next(specifier, context);
    const [, file] = /\/node_modules\/offizin\/(?!node_modules\/)(.*\.ts)$/.exec(found.url) ?? [];
    return file ? next(COPY + file, context) : found;
  },
});
