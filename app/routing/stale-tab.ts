import type { DataRouter } from "react-router";

// A deploy removes the scripts that an open tab may still ask for. One full load fetches the new ones.

let isWanted = false;
let isLeaving = false;

export function reloadPage(): void {
  isWanted = true;
  location.reload();
}

/** The router answers a missing script with a reload, even if a link was only pointed at. That would cost a form its typing, or a click its target. */
function steerReload(event: NavigateEvent): void {
  if (event.navigationType !== "reload" || isWanted) return;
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
  // For a dialog's script. If the page is itself the result of a reload, another would not help, and the error shows instead.
  addEventListener("vite:preloadError", () => {
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (arrival?.type !== "reload" && navigator.onLine && !document.activeElement?.closest("form")) reloadPage();
  });
}
