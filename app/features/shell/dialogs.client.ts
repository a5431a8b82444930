import { isPlain, on, onPage } from "#app/routing/page-events.client.ts";
import { showNotice, showScriptFailure } from "./notice.client.ts";
import { openReady, readyDialog } from "./ready-dialog.client.ts";

/** Resolves when it is closed. */
async function openFetched(name: string): Promise<void> {
  showNotice("loading");
  await import("./page-dialog.ts").then((script) => script.openDialog(name)).catch(showScriptFailure);
}

function openAskedLogin(): void {
  if (location.hash === "#expert" || new URLSearchParams(location.search).get("login") === "1")
    void openFetched("login").then(() => history.replaceState(history.state, "", location.pathname));
}

/** A link with `data-dialog` opens that dialog in place of its page, which does the same without script. */
export function runDialogs(): void {
  on("click", "[data-dialog]", ({ dataset: { dialog: name = "" } }, event) => {
    if (!isPlain(event)) return;
    event.preventDefault();
    const ready = readyDialog(name);
    if (ready) openReady(ready);
    else void openFetched(name);
  });
  on<"close", HTMLDialogElement>("close", "dialog[data-at]", (dialog) => dialog.open || dialog.remove());
  onPage(openAskedLogin);
  addEventListener("hashchange", openAskedLogin);
}
