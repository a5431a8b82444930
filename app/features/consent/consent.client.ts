import { find, on, onPage, reloadPage } from "#app/routing/page-events.client.ts";
import type { Analytics } from "#domain/analytics.ts";
import { CONSENT_COOKIE, consentIn, consentValue, PREFERENCE_SECONDS } from "#domain/preferences.ts";
import { openReady, readyDialog } from "../shell/ready-dialog.client.ts";
import { report } from "./report.client.ts";

export function writePreference(name: string, value: string): void {
  const secure = location.protocol === "https:" ? "; Secure" : "";
  document.cookie = `${name}=${encodeURIComponent(value)}; Max-Age=${PREFERENCE_SECONDS}; Path=/; SameSite=Lax${secure}`;
}

let hasTyped = false;
let isCounted = false;

/** Makes the page agree with the cookie. */
function applyConsent(): void {
  const consent = consentIn(document.cookie);
  const isAccepted = consent === "accepted";
  document.documentElement.dataset.consent = consent;
  const dialog = readyDialog("consent");
  // A tick that was not saved is gone when the dialog opens again.
  dialog?.addEventListener("close", applyConsent);
  const box = dialog?.querySelector<HTMLInputElement>("[name=performance]");
  if (box) box.checked = isAccepted;

  if (isAccepted && !isCounted) report("view");
  isCounted ||= isAccepted;

  const analytics = find(".consent")?.dataset.analytics;
  if (find("#analytics")) {
    // A script that runs cannot be taken back, except by loading the page without it. Typing puts that off until the next page.
    if (!isAccepted && !hasTyped) reloadPage();
  } else if (isAccepted && analytics) {
    void import("./analytics.ts").then(({ startAnalytics }) => startAnalytics(JSON.parse(analytics) as Analytics));
  }
}

function choose(isAccepted: boolean): void {
  writePreference(CONSENT_COOKIE, consentValue(isAccepted));
  applyConsent();
}

/** Saves a choice without leaving the page, and passes it on to the site's other tabs. */
export function followConsent(): void {
  const tabs = new BroadcastChannel(CONSENT_COOKIE);
  // The message can outrun the cookie, so it brings the choice along.
  tabs.addEventListener("message", ({ data }) => choose(data as boolean));
  on("input", "textarea, input:not([type=checkbox])", () => (hasTyped = true));
  onPage(() => {
    hasTyped = isCounted = false;
    applyConsent();
  });

  on<"submit", HTMLFormElement>("submit", ".consent form, #consent-dialog .form", (form, event) => {
    event.preventDefault();
    const choice = new FormData(form, event.submitter).get("performance");
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel has none.
    tabs.postMessage(choice === "true");
    choose(choice === "true");
    const dialog = readyDialog("consent");
    if (dialog && choice === "false") openReady(dialog);
    else dialog?.close();
  });
}
