import { find, on } from "#app/routing/page-events.client.ts";
import { showScriptFailure } from "./notice.client.ts";

/** On a reading page, a filter replaces the parts marked `data-filtered`, so that focus and scroll position stay. */
export function filterInPlace(): void {
  on<"change", HTMLSelectElement>("change", ".filters select", ({ form }) => form?.requestSubmit());
  on<"submit", HTMLFormElement>("submit", ".filters", (form, event) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    import("./filtered-parts.ts").then(({ showFiltered }) => showFiltered(form), showScriptFailure);
  });
  // A choice that was made before this script came.
  find<HTMLOptionElement>(".filters select:has([selected]) :checked:not([selected])")?.form?.requestSubmit();
  const { dataset } = document.body;
  dataset.query = location.search;
  addEventListener("popstate", () => find(".filters") && location.search !== dataset.query && location.reload());
}
