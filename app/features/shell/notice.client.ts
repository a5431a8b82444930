import { find, isPlain, on, reloadForScripts } from "#app/routing/page-events.client.ts";

const SHOWN_FOR = 5000;

let timer: ReturnType<typeof setTimeout> | undefined;

/** Says one of the sentences that the page's `Notice` holds. Without a kind, it says nothing any more. */
export function showNotice(kind?: "loading" | "offline" | "failed"): void {
  const notice = find("#notice");
  if (notice) notice.textContent = (kind && notice.dataset[kind]) ?? "";
  clearTimeout(timer);
  if (kind && kind !== "loading") timer = setTimeout(showNotice, SHOWN_FOR);
}

export const showFailure = (): void => showNotice(navigator.onLine ? "failed" : "offline");

export function showScriptFailure(): void {
  if (!reloadForScripts()) showFailure();
}

function stay(event: Event): void {
  if (navigator.onLine) return;
  event.preventDefault();
  showFailure();
}

/** Without a connection, a link or a filter would trade the page that one has for an error. */
export function stayWhileOffline(): void {
  on("click", "a[href^='/']", (_, event) => isPlain(event) && stay(event));
  on("submit", "form[role=search]", (_, event) => stay(event));
}
