import { find, isPlain, on, onPage } from "#app/routing/page-events.client.ts";
import { showNotice, showScriptFailure } from "./notice.client.ts";
import { openStanding, standingDialog } from "./standing-dialog.client.ts";

/** Resolves when it is closed. */
async function openFetched(name: string): Promise<void> {
  showNotice("loading");
  await import("./page-dialog.ts").then(({ openDialog }) => openDialog(name)).catch(showScriptFailure);
}

/** What `history.state` holds of a search whose hit was followed. */
interface Searched {
  searched?: string;
}

function rememberSearch(searched: string | undefined): void {
  history.replaceState({ ...(history.state as object), searched } satisfies Searched, "");
}

/** Back from a hit, the search is open again with its words. Any other change of page closes it. */
function restoreDialogs(): void {
  const { searched } = (history.state ?? {}) as Searched;
  const dialog = standingDialog("search");
  const field = dialog?.querySelector("input");
  if (!dialog || !field) return;
  if (searched) {
    field.value = searched;
    openStanding(dialog);
  } else if (dialog.dataset.at !== location.href) dialog.close();

  if (location.hash === "#expert" || new URLSearchParams(location.search).get("login") === "1")
    void openFetched("login").then(() => history.replaceState(history.state, "", location.pathname));
}

/** A link with `data-dialog` opens that dialog in place of its page, which does the same without script. */
export function runDialogs(): void {
  on("click", "[data-dialog]", ({ dataset: { dialog: name = "" } }, event) => {
    if (!isPlain(event)) return;
    event.preventDefault();
    const standing = standingDialog(name);
    if (standing) openStanding(standing);
    else void openFetched(name);
  });
  on<"close", HTMLDialogElement>("close", "dialog[data-at]", (dialog) => dialog.open || dialog.remove());
  on("click", "#search-dialog a", () => rememberSearch(find<HTMLInputElement>("#search-dialog input")?.value));
  on("close", "#search-dialog", () => (history.state as Searched | null)?.searched && rememberSearch(undefined));
  onPage(restoreDialogs);
  addEventListener("hashchange", restoreDialogs);
}
