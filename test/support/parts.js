// The parts of a page that several tests look at, found as assistive technology finds them.

/** What opens and closes a folded part. Playwright knows no role for it. */
export const disclosure = (scope, hasText) => scope.locator("summary", { hasText });

export const header = (page) => page.getByRole("banner");
export const footer = (page) => page.getByRole("contentinfo");
export const main = (page) => page.getByRole("main");
export const mainHeading = (scope) => scope.getByRole("heading", { level: 1 });
export const mainMenu = (page) => page.getByRole("navigation", { name: "Hauptmenü" });
export const officeMenu = (page) =>
  page.getByRole("navigation", { name: "Verwaltung" }).filter({ has: page.getByRole("link", { name: "Start" }) });
export const quickLinks = (page) => page.getByRole("complementary", { name: "Schnellzugriff" });
export const consentBanner = (page) => page.getByRole("region", { name: "Ihre Privatsphäre" });
export const staffBar = (page) => page.getByRole("navigation", { name: /^(Verwaltung|Back office|Gestione)/ }).first();
export const languageSwitcher = (page) => disclosure(page, "Sprache und Land").filter({ visible: true });

/** By its whole label, with or without the star of a required one. */
export const field = (scope, label) => scope.getByLabel(new RegExp(`^${RegExp.escape(label)}( \\*)?$`));
export const invalidFields = (scope) => scope.locator("[aria-invalid=true]");
export const dropZone = (scope) => scope.getByLabel(/hier ablegen oder auswählen|here, or choose/);
/** The form of the back office in which an item is edited. */
export const itemForm = (page) =>
  main(page).locator("form", { has: page.getByRole("button", { name: "Als Entwurf speichern" }) });

/** A table's rows without its head. */
export const dataRows = (page) => page.getByRole("row").filter({ has: page.getByRole("cell") });
/** What a comparison shows as removed or added. */
export const changedWords = (scope) => scope.getByRole("deletion").or(scope.getByRole("insertion"));

/** A page's sections, or those of one kind. They have no name of their own, and so no role. */
export const pageSections = (page, kind) => main(page).locator(kind ? `[data-kind=${kind}]` : "section[data-kind]");

/** The editor that stands in a text's place on the page, or else those of a form. */
export const richEditor = (scope) =>
  scope.getByRole("textbox").and(scope.locator("[contenteditable]:not(body:has([data-surface]) > aside *)"));
export const sidePanel = (page) =>
  page.getByRole("complementary").filter({ has: page.getByRole("button", { name: /^(Schließen|Close|Chiudi)$/ }) });
export const editingTools = (page) => page.getByRole("region", { name: /^(Werkzeuge|Tools|Strumenti)$/ });
/** What is open while something is edited on the page. */
export const openEditors = (page) => sidePanel(page).or(editingTools(page)).or(page.getByRole("dialog"));

/** What the page announces. */
export const statusWith = (scope, text) => scope.getByRole("status").getByText(text).first();
export const alertWith = (scope, hasText) => scope.getByRole("alert").filter({ hasText }).last();

/** The entries of a catalogue or a basket. */
export const cards = (page) =>
  main(page)
    .getByRole("listitem")
    .filter({ has: page.getByRole("heading") });
export const basketLines = (page) =>
  main(page)
    .getByRole("listitem")
    .filter({ has: page.getByRole("button", { name: /^Entfernen/ }) });
export const unavailableLines = (page) => basketLines(page).filter({ hasNot: page.getByRole("combobox") });

/** The value beside a term, as in a basket's sums. */
export const valueOf = (scope, term) => scope.getByRole("term").filter({ hasText: term }).locator("+ dd");

/** A back-office screen's title with its status. */
export const screenTitle = (page) => mainHeading(page).locator("xpath=ancestor::header[1]");
