// Notes the clicks on an island whose script has not come yet. Inline, since the site's own script may be as late as the island's.
export const NOTE_CLICKS =
  'addEventListener("click",e=>{let b=e.target.closest("[data-asleep] :is([type=button],button:not(form *)),button[data-asleep]");' +
  "if(b)e.stopPropagation(),b.ariaBusy=!0},!0)";

/** Repeats them, now that the island listens. */
export function replayClicks(island: HTMLElement): void {
  delete island.dataset.asleep;
  for (const button of island.querySelectorAll<HTMLElement>("button[aria-busy]")) {
    button.ariaBusy = null;
    button.click();
  }
}
