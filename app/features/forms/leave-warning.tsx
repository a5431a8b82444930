import { useBeforeUnload, useBlocker } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { useFormState } from "./form.tsx";

/** In a long form: asks before a link or the closing of the tab throws away what is typed. */
export function LeaveWarning() {
  const t = useT();
  const { isTouched, failure, busy } = useFormState();
  const isAtRisk = !busy && (isTouched || failure !== undefined);
  useBlocker(
    ({ currentLocation, nextLocation }) =>
      isAtRisk && currentLocation.pathname !== nextLocation.pathname && !confirm(t("form.unsaved")),
  );
  useBeforeUnload((event) => isAtRisk && event.preventDefault());
  // On a page without React, the site's script goes by this mark.
  return <span hidden data-warns />;
}
