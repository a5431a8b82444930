import type { Market } from "offizin";
import { on, onMarkup, report } from "offizin/browser";
import { MAX_AMOUNT } from "#modules/catalogue/exports.ts";
import { amountHeld, type BasketLine } from "../domain/basket.ts";
import { changeStoredBasket } from "./changes.ts";
import { askServer, openChecked, POLL_EVERY } from "./open-checked.ts";
import { readBasket } from "./storage.client.ts";

// Works the order forms that the server has written. It needs no React.

/** A second tap on the same pack within this time is a slip of the finger. */
const DOUBLE_TAP = 400;

const forms = (selector = "") => document.querySelectorAll<HTMLFormElement>(`form.order${selector}`);

function choiceIn(form: HTMLFormElement) {
  const pack = form.querySelector("[name=pack]:checked") as HTMLInputElement;
  const line = {
    pzn: null,
    variant: null,
    ...JSON.parse(pack.dataset.line ?? ""),
    amount: Number(new FormData(form).get("amount")),
  } as BasketLine;
  return { index: pack.value, line };
}

/** The browser may have restored a choice, or the visitor made one before this script came. */
function showChosenPack(form: HTMLFormElement): void {
  const { index } = choiceIn(form);
  for (const part of form.querySelectorAll<HTMLElement>("[data-pack]")) part.hidden = part.dataset.pack !== index;
}

/** The page may have been open since before a recall. It must then load again, and show the notice. */
async function isOutdated({ dataset: { check = "", stamp } }: HTMLFormElement): Promise<boolean> {
  const now = await askServer<{ stamp: string }>(check);
  return now !== undefined && now.stamp !== stamp;
}

async function add(form: HTMLFormElement): Promise<void> {
  const { dataset } = form;
  const [market, { index, line }] = [dataset.basket as Market, choiceIn(form)];
  const choice = `${index} ${line.amount}`;
  if (dataset.choice === choice && Date.now() - Number(dataset.at) < DOUBLE_TAP) return;
  const held = amountHeld(readBasket(market), line);
  changeStoredBasket(market, { type: "add", line });
  Object.assign(dataset, { choice, at: Date.now(), answer: held + line.amount > MAX_AMOUNT ? "full" : "added" });
  report("basket", `${line.product}/${line.pzn ?? line.variant}/${line.amount}`);
  if (!(await isOutdated(form))) return;
  changeStoredBasket(market, { type: "set", line, amount: held });
  location.reload();
}

function orderDirectly(link: HTMLAnchorElement): Promise<void> {
  const form = formOf(link);
  return openChecked(async () => {
    if (await isOutdated(form)) {
      location.reload();
      return undefined;
    }
    const { product, pzn, variant } = choiceIn(form).line;
    report(pzn ? "pharmacy" : "shop", `${product}/${pzn ?? variant}`);
    if (link.dataset.pharmacy) report("byPharmacy", link.dataset.pharmacy);
    return link.href;
  });
}

/** A form must not go on saying that a pack is in the basket once that has been recalled. */
async function watchForRecalls(): Promise<void> {
  if (document.hidden) return;
  for (const form of forms("[data-answer]")) if (await isOutdated(form)) location.reload();
}

function completeForms(): void {
  for (const form of forms()) {
    const amounts = form.elements.namedItem("amount") as HTMLSelectElement;
    while (amounts.length < MAX_AMOUNT) amounts.add(new Option(String(amounts.length + 1)));
    showChosenPack(form);
  }
}

const formOf = (element: HTMLElement) => element.closest("form") as HTMLFormElement;

export default function takeOverOrderForms(): void {
  on("click", ".order [data-add]", (button) => add(formOf(button)));
  on<"click", HTMLAnchorElement>("click", ".order a[data-pack]", (link, event) => {
    event.preventDefault();
    void orderDirectly(link);
  });
  on("change", "form.order [name]", (control) => {
    const form = formOf(control);

    delete form.dataset.answer;
    showChosenPack(form);
  });
  setInterval(() => void watchForRecalls(), POLL_EVERY);

  onMarkup(completeForms);
  completeForms();

  for (const link of document.querySelectorAll<HTMLElement>(".order a[aria-busy]")) {
    link.ariaBusy = null;
    link.click();
  }
}
