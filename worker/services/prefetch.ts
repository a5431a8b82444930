import { type Directory, sharedSegments } from "#domain/addresses/directory.ts";
import { findRoute } from "#domain/addresses/match.ts";
import { segmentsAfterLocale } from "#domain/addresses/redirects.ts";
import { mergeTables } from "#domain/collections.ts";
import { modulePages } from "../module/loading.ts";
import { rulesFor } from "./addresses/redirects.ts";
import type { AppContext } from "./context.ts";

/** Which route an own address means is a guess before the site's view is there. A wrong one only reads in vain. */
let lastDirectory: Directory | undefined;

export function rememberDirectory(directory: Directory): void {
  lastDirectory = directory;
}

/** Starts to read what a page will need besides the site's view, so that a cold isolate fetches them side by side. */
export function prefetchPage(context: AppContext, path: string, query: URLSearchParams): void {
  const asked = segmentsAfterLocale(path);
  const segments = lastDirectory ? sharedSegments(lastDirectory, asked) : asked;
  const route = findRoute(segments);
  const ofModules = async (name: string) =>
    mergeTables((await modulePages()).map(({ prefetch }) => prefetch))[name]?.(context, segments[1] ?? "", query);
  // If one fails, whatever waits for it says so.
  context.waitUntil(Promise.allSettled([rulesFor(context, path), route && ofModules(route.name)]));
}
