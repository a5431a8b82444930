import { SUBMISSION_FIELD } from "#domain/forms/submission.ts";
import { FROM_SCRIPT, GO_TO, REFUSAL } from "#domain/preferences.ts";
import { announceMarkup, find, on } from "../../routing/page-events.client.ts";

// Improves the forms of a page without React. Each works as it is. With this it is sent in the background, and the
// Worker's answer, the page as it would have come, is laid over this one. So a failure costs no typing, password or file.

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** An island's form has React. */
const FORM = "form[data-form]:not([data-island] *, dialog *)";

const TOO_LARGE = 413;

/** For a form whose last sending has failed. The same id goes again, since the answer may be all that was lost. */
const submissions = new WeakMap<Element, string>();

const controlsOf = (form: HTMLFormElement) => [...form.querySelectorAll<Control>(":is(input, select, textarea)[name]")];

const twinOf = (form: HTMLFormElement, page: ParentNode) =>
  page.querySelector<HTMLFormElement>(`form[data-form="${CSS.escape(form.dataset.form ?? "")}"]`);

/** Hidden values too: they name the account and the state that the typing belongs to. */
function copyTyping(from: HTMLFormElement, to: HTMLFormElement): void {
  const old = controlsOf(from) as HTMLInputElement[];
  for (const control of controlsOf(to) as HTMLInputElement[]) {
    const { name, type, value } = control;
    const source = old.find((one) => one.name === name && (type !== "radio" || one.value === value));
    if (!source) continue;
    if (type === "file") control.files = source.files;
    else if (type === "checkbox" || type === "radio") control.checked = source.checked;
    else control.value = source.value;
  }
  to.dataset.unsaved = "";
}

/** Where the Worker has sent no form to show. A button with `data-after` is offered after the status that it names. */
function sayFailure(form: HTMLFormElement, status = 0, reason?: string | null): void {
  const note = form.querySelector<HTMLTemplateElement>(`template[data-status="${status}"]`);
  const general = form.querySelector<HTMLTemplateElement>("template[data-status=any]");
  const shown = (note ?? general)?.content.firstElementChild?.cloneNode(true);
  if (shown && reason && !note) shown.textContent = decodeURIComponent(reason);
  form.querySelector(".form-alert")?.replaceChildren(shown ?? "");
  for (const button of form.querySelectorAll<HTMLElement>("[data-after]"))
    button.hidden = button.dataset.after !== String(status);
}

function showRefused(form: HTMLFormElement, refused: HTMLFormElement, submitter: HTMLElement | null): void {
  const alert = refused.querySelector(".form-alert");
  const notes = [...(alert?.childNodes ?? [])];
  alert?.replaceChildren();
  copyTyping(form, refused);
  submissions.set(refused, submissions.get(form) ?? "");
  form.replaceWith(refused);
  // A screen reader speaks what comes into an alert, and not always an alert that comes.
  alert?.append(...notes);
  const marked = refused.querySelector<HTMLElement>("[aria-invalid=true], [data-invalid] input");
  const pressed = [...refused.querySelectorAll("button")].find(
    ({ value }) => value === (submitter?.getAttribute("value") ?? ""),
  );
  (marked ?? pressed)?.focus();
}

function showDone(form: HTMLFormElement, main: HTMLElement): void {
  for (const other of document.querySelectorAll<HTMLFormElement>(`${FORM}[data-unsaved]`)) {
    const twin = other !== form && twinOf(other, main);
    if (twin) copyTyping(other, twin);
  }
  find("main")?.replaceChildren(...main.childNodes);
  (find("main [role=status][tabindex]") ?? twinOf(form, document)?.querySelector("button") ?? find("main"))?.focus();
}

/** An answer to another form may have replaced this one meanwhile. */
const asShown = (form: HTMLFormElement) => (form.isConnected ? form : (twinOf(form, document) ?? form));

/** Tells whether the browser is on its way to another page. */
async function send(sent: HTMLFormElement, body: FormData, submitter: HTMLElement | null): Promise<boolean> {
  const form = asShown(sent);
  if ([...body.values()].some((value) => typeof value !== "string" && value.size > Number(form.dataset.largest))) {
    sayFailure(form, TOO_LARGE);
    return false;
  }
  const id = submissions.get(form) ?? crypto.randomUUID();
  submissions.set(form, id);
  body.set(SUBMISSION_FIELD, id);
  // No server sees the anchor that a redirect to the login has brought along.
  const back = body.get("return");
  if (back && typeof back === "string" && !back.includes("#")) body.set("return", back + location.hash);

  const address = form.getAttribute("action") ?? location.href;
  const response = await fetch(address, { method: "POST", body, headers: { [FROM_SCRIPT]: "1" } });
  const next = response.headers.get(GO_TO);
  if (next) {
    delete form.dataset.unsaved;
    location.assign(next);
    return true;
  }
  const main = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  const twin = main && twinOf(form, main);
  if (response.ok && main) showDone(form, main);
  else if (twin) showRefused(form, twin, submitter);
  else if (main?.querySelector("[data-link-gone]")) showDone(form, main);
  else sayFailure(form, response.status, response.headers.get(REFUSAL));
  announceMarkup();
  return false;
}

/** One form after the other, so that the page ends as the last answer has it. */
let queue: Promise<unknown> = Promise.resolve();

async function sendOnce(form: HTMLFormElement, submitter: HTMLElement | null): Promise<void> {
  if (form.ariaBusy === "true") return;
  const label = [...(submitter?.childNodes ?? [])];
  const { sending } = submitter?.dataset ?? {};
  const body = new FormData(form, submitter);
  form.ariaBusy = "true";
  form.querySelector(".form-alert")?.replaceChildren();
  if (sending) submitter?.replaceChildren(sending);
  const isLeaving = await (queue = queue.then(() =>
    send(form, body, submitter).catch(() => sayFailure(asShown(form))),
  ));
  // Back may bring this page out of the browser's memory.
  if (isLeaving) await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  form.ariaBusy = "false";
  submitter?.replaceChildren(...label);
}

/** A field's problem goes as soon as it is edited. */
function noteTyping(control: Control): void {
  const [form, field] = [control.form as HTMLFormElement, control.closest(".field")];
  form.dataset.unsaved = "";
  if (!field?.querySelector(".problem")) return;
  field.querySelector(".problem")?.remove();
  field.removeAttribute("data-invalid");
  for (const element of [field, control]) element.removeAttribute("aria-describedby");
  control.removeAttribute("aria-invalid");
  if (!form.querySelector(".problem")) form.querySelector(".form-alert")?.replaceChildren();
}

export default function takeOverForms(): void {
  on<"submit", HTMLFormElement>("submit", FORM, (form, event) => {
    event.preventDefault();
    void sendOnce(form, event.submitter);
  });
  on<"input", Control>("input", `${FORM} [name]`, noteTyping);
  // A page that a form has led to may say so far down.
  find("main [role=status][tabindex]")?.focus();
  addEventListener("beforeunload", (event) => find(`${FORM}[data-unsaved] [data-warns]`) && event.preventDefault());
}
