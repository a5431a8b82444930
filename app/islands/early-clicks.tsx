/** A button that was pressed too early, with its form's values at each press. Pressing again for the same is only impatience. */
export interface PressedButton extends HTMLButtonElement {
  presses?: Set<string>;
}

// Inline, since the site's own script may be as late as the island's. An order link waits too, for its check against a recall.
const NOTE_CLICKS =
  'addEventListener("click",e=>{let b=e.target.closest("[data-asleep] :is([type=button],a.needs-script),button[data-asleep]");' +
  'if(b)b.href&&e.preventDefault(),e.stopPropagation(),b.ariaBusy=!0,(b.presses??=new Set).add(""+new URLSearchParams(new FormData(b.form??void 0)))},!0)';

/** Notes the clicks on an island whose script has not come yet. */
export function EarlyClicks({ nonce }: { nonce: string | undefined }) {
  return <script nonce={nonce} dangerouslySetInnerHTML={{ __html: NOTE_CLICKS }} suppressHydrationWarning />;
}

function fill(form: HTMLFormElement | null, values: Iterable<[string, FormDataEntryValue]>): void {
  for (const [name, value] of values) Object.assign(form?.elements.namedItem(name) ?? {}, { value });
}

/** Repeats them, now that the island listens. */
export function replayClicks(island: HTMLElement): void {
  delete island.dataset.asleep;
  for (const button of island.querySelectorAll<PressedButton>("[aria-busy]")) {
    const { form, presses = [] } = button;
    const current = new FormData(form ?? undefined);
    button.ariaBusy = null;
    for (const values of presses) {
      fill(form, new URLSearchParams(values));
      button.click();
    }
    fill(form, current);
  }
}
