import { find } from "#app/routing/page-events.client.ts";
import { report } from "../consent/report.client.ts";
import { showFailure, showNotice } from "./notice.client.ts";

let asking: AbortController | undefined;

/** Its page is cached, so the browser tells of it. With another filter set, an empty result says nothing about the words. */
function countSearch(form: HTMLFormElement, chosen: URLSearchParams): void {
  const words = chosen.get("q");
  if (!("counted" in form.dataset) || !words || words === new URLSearchParams(location.search).get("q")) return;
  report(chosen.size === 1 && find("#results .empty") ? "noHit" : "search", words);
}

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
    for (const select of form.querySelectorAll("select")) select.value = chosen.get(select.name) ?? "";
    countSearch(form, chosen);
    history.pushState(null, "", address);
    document.body.dataset.query = location.search;
    showNotice();
  } catch {
    if (!signal.aborted) showFailure();
  }
}
