import type { DataRouter } from "react-router";
import { reloadForScripts, wantsReload } from "./page-events.client.ts";

let isLeaving = false;

/** The router answers a missing script with a reload, even if a link was only pointed at. That would cost a form its typing, or a click its target. */
function steerReload(event: NavigateEvent): void {
  if (event.navigationType !== "reload" || wantsReload()) return;
  const { navigation, fetchers } = (Reflect.get(window, "__reactRouterDataRouter") as DataRouter).state;
  if (fetchers.size > 0) return;
  event.preventDefault();
  const next = navigation.location;
  if (!next || isLeaving) return;
  // The pointing and the click may both miss the script, and a second load would start the first afresh.
  isLeaving = true;
  setTimeout(() => location.assign(next.pathname + next.search));
}

export function watchForDeploys(): void {
  window.navigation?.addEventListener("navigate", steerReload);
  addEventListener("vite:preloadError", reloadForScripts);
}
