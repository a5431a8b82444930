import ofModules from "#site/slots/script.ts";
import { followConsent } from "./features/consent/consent.client.ts";
import { guardForms, improveForms } from "./features/forms/forms.client.ts";
import { runDialogs } from "./features/shell/dialogs.client.ts";
import { filterInPlace } from "./features/shell/filters.client.ts";
import { runMenus } from "./features/shell/menus.client.ts";
import { showScriptFailure, stayWhileOffline } from "./features/shell/notice.client.ts";
import { wakeIslands } from "./islands/loader.client.ts";
import { announcePage } from "./routing/page-events.client.ts";

// The one script of every page. A module named `.client.ts` needs no React, and works on the markup that the server wrote.

stayWhileOffline();
runMenus();
runDialogs();
guardForms();
followConsent();
for (const start of ofModules as readonly (() => void)[]) start();
wakeIslands();

if ("__reactRouterContext" in window) {
  import("./routing/hydrate.tsx").then((script) => script.hydratePage()).catch(showScriptFailure);
} else {
  filterInPlace();
  improveForms();
  announcePage();
}
