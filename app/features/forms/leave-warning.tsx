import { useBeforeUnload, useBlocker } from "react-router";
import { useWords } from "../../i18n/words.ts";
import { useFormState } from "./form.tsx";

/** In a long form: asks before a link or the closing of the tab throws away what is typed. */
export function LeaveWarning() {
  const { isTouched, failure, busy } = useFormState();
  const { unsaved } = useWords("form");
  const isAtRisk = !busy && (isTouched || failure !== undefined);
  useBlocker(
    ({ currentLocation, nextLocation }) =>
      isAtRisk && currentLocation.pathname !== nextLocation.pathname && !confirm(unsaved),
  );
  useBeforeUnload((event) => isAtRisk && event.preventDefault());
  return null;
}
