import { find, on, onPage, openReady, readyDialog } from "offizin/browser";

/** What `history.state` holds of a search whose hit was followed. */
interface Searched {
  searched?: string;
}

function rememberSearch(searched: string | undefined): void {
  history.replaceState({ ...(history.state as object), searched } satisfies Searched, "");
}

/** Back from a hit, the search is open again with its words. Any other change of page closes it. */
function restoreSearch(): void {
  const { searched } = (history.state ?? {}) as Searched;
  const dialog = readyDialog("search");
  const field = dialog?.querySelector("input");
  if (!dialog || !field) return;
  if (searched) {
    field.value = searched;
    openReady(dialog);
  } else if (dialog.dataset.at !== location.href) dialog.close();
}

export default function keepSearchInHistory(): void {
  on("click", "#search-dialog a", () => rememberSearch(find<HTMLInputElement>("#search-dialog input")?.value));
  on("close", "#search-dialog", () => (history.state as Searched | null)?.searched && rememberSearch(undefined));
  onPage(restoreSearch);
  addEventListener("hashchange", restoreSearch);
}
