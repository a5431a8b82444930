import ofModules from "#site/slots/at-logout.ts";
import { on } from "../../routing/page-events.client.ts";
import { TYPING_KEY } from "../editing/unsaved.ts";

// Nothing that the browser holds of somebody stays for the next person at this computer.
export default function leaveNothingAtLogout(): void {
  on("submit", ".logout", () => {
    for (const forget of ofModules as readonly (() => void)[]) forget();
    try {
      for (const key of Object.keys(localStorage)) if (key.startsWith(TYPING_KEY)) localStorage.removeItem(key);
    } catch {
      // Storage that is blocked holds nothing.
    }
  });
}
