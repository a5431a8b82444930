import { isLocale } from "../locales.ts";
import { said } from "../refusal.ts";
import { defineType, type Problems } from "./declaration.ts";
import { choice, line, list, locales, translated } from "./fields.ts";

export const DEFAULT_NAVIGATION = "default";

const link = {
  label: translated(
    line(said("Beschriftung", "Label"), { hint: said("Leer: der Titel der Seite.", "Empty: the page's title.") }),
  ),
  target: line(said("Ziel", "Target"), { input: "link" }),
  hiddenIn: locales(said("Ausgeblendet in", "Hidden in")),
};
const linkGroup = { ...link, links: list(said("Links", "Links"), link) };

export const navigation = defineType({
  label: said("Navigation", "Navigation"),
  plural: said("Navigation", "Navigation"),
  readers: "public",
  writers: "settings:manage",
  screens: { list: "navigation-management", edit: "navigation-edit" },
  title: "name",
  essential: [DEFAULT_NAVIGATION],
  columns: ["locales"],
  address: () => "",
  fields: {
    name: line(said("Name", "Name"), { required: true }),
    locales: locales(said("Gilt für", "Used in"), {
      hint: said(
        "Sprachen ohne eigene Navigation nutzen die Standard-Navigation.",
        "Locales without their own use the default navigation.",
      ),
    }),
    menu: list(said("Menü", "Menu"), linkGroup),
    footer: list(said("Spalten der Fußzeile", "Footer columns"), linkGroup),
    legal: list(said("Rechtliches", "Legal links"), link),
    bubbles: list(said("Schwebende Knöpfe", "Bubbles"), {
      ...link,
      icon: choice(said("Symbol", "Icon"), {
        shop: said("Shop", "Shop"),
        mail: said("Brief", "Letter"),
        leaf: said("Blatt", "Leaf"),
      }),
    }),
  },
  check({ locales: usedIn }, id): Problems {
    if (id === DEFAULT_NAVIGATION || usedIn.some(isLocale)) return {};
    return { locales: said("Bitte mindestens eine Sprache wählen.", "Choose at least one locale.") };
  },
});
