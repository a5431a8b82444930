/** A question to the server. Nothing, if it gives no answer. */
export function askServer<Answer>(address: string): Promise<Answer | undefined> {
  return fetch(address)
    .then((response) => (response.ok ? (response.json() as Promise<Answer>) : undefined))
    .catch(() => undefined);
}

/** Opens a link in a new tab, if a check gives one. */
export async function openChecked(check: () => Promise<string | undefined>): Promise<void> {
  // A browser opens a tab only during the click, not after the answer.
  const tab = window.open();
  const link = await check();
  if (!link) return tab?.close();
  if (tab) tab.opener = null;
  (tab ?? window).location.assign(link);
}

/** How often a page that offers a pack asks whether it has been recalled. */
export const POLL_EVERY = 2000;
