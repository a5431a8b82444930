import { on, startWhere } from "../../routing/page-events.client.ts";

/** On every page: a button with `data-confirm` asks first, and a sign-out leaves nothing in the browser. */
export function guardForms(): void {
  on("click", "[data-confirm]", ({ dataset }, event) => confirm(dataset.confirm) || event.preventDefault());
  startWhere(".logout", () => import("../accounts/leave-nothing.ts"));
}

/** Until its script has come, or if it never does, the browser sends a form itself. */
export function improveForms(): void {
  startWhere("[data-form]", () => import("./sending.ts"));
}
