import { find } from "#app/routing/page-events.client.ts";
import { showFailure, showNotice } from "./notice.client.ts";

let asking: AbortController | undefined;

/** Fetches the page that a filter's form leads to, and takes over its parts. */
export async function showFiltered(form: HTMLFormElement): Promise<void> {
  const chosen = new URLSearchParams([...new FormData(form)].filter(([, value]) => value) as string[][]);
  const address = form.action + (chosen.size > 0 ? `?${chosen}` : "");
  asking?.abort();
  const { signal } = (asking = new AbortController());
  showNotice("loading");
  try {
    const html = await (await fetch(address, { signal })).text();
    const parts = new DOMParser().parseFromString(html, "text/html").querySelectorAll("[data-filtered]");
    // An error page or a redirect has none, and is best seen whole.
    if (parts.length === 0) return location.assign(address);
    for (const part of parts) find(`#${part.id}`)?.replaceChildren(...part.childNodes);
    history.pushState(null, "", address);
    document.body.dataset.query = location.search;
    showNotice();
  } catch {
    if (!signal.aborted) showFailure();
  }
}
