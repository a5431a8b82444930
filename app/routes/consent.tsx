import { redirectDocument, useLoaderData } from "react-router";
import { returnAddress } from "#domain/addresses/links.ts";
import { pathTo } from "#domain/addresses/paths.ts";
import { CONSENT_COOKIE, consentValue } from "#domain/preferences.ts";
import { ConsentForm } from "../features/consent/consent.tsx";
import { act, load } from "../routing/handlers.server.ts";
import { useT } from "../routing/messages.tsx";
import { Sheet } from "../ui/sheet.tsx";

export const loader = load(({ consent }) => ({ isAccepted: consent === "accepted" }));

/** For a browser without script. The banner's Decline saves the refusal, and then shows the details. */
export const action = act(async ({ locale, query, setPreference }, { text }) => {
  const choice = text("performance");
  setPreference(CONSENT_COOKIE, consentValue(choice === "true"));
  const back = returnAddress(query.get("return"), pathTo("home", locale));
  return redirectDocument(choice === "false" ? pathTo("consent", locale, { query: { return: back } }) : back, 303);
});

export default function ConsentSettings() {
  return (
    <Sheet title={useT()("consent.settings")}>
      <ConsentForm {...useLoaderData<typeof loader>()} />
    </Sheet>
  );
}
