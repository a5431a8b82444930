import { LOCALES, languageOf, type Locale } from "#domain/locales.ts";

const label = (de: string, en: string, it: string, fr: string, sv: string) => ({
  "de-DE": de,
  "en-EN": en,
  "it-IT": it,
  "fr-CH": fr,
  "sv-SE": sv,
});
const to = (...paths: string[]) => paths.map((path) => ({ target: `/${path}` }));
const onlyIn = (holds: (locale: Locale) => boolean) => LOCALES.filter((locale) => !holds(locale));

const APPLICATIONS = [
  [
    label(
      "Atemwege und Abwehr",
      "Airways and defences",
      "Vie respiratorie e difese",
      "Voies respiratoires",
      "Luftvägar och försvar",
    ),
    "allergien erkaeltungskrankheiten fieber halsschmerzen husten ohrenschmerzen schnupfen",
  ],
  [
    label(
      "Verdauung und Stoffwechsel",
      "Digestion and metabolism",
      "Digestione e metabolismo",
      "Digestion et métabolisme",
      "Matsmältning och ämnesomsättning",
    ),
    "ausleitung leber_galle magen_darm stoffwechsel",
  ],
  [
    label(
      "Kreislauf und Nerven",
      "Circulation and nerves",
      "Circolazione e nervi",
      "Circulation et nerfs",
      "Cirkulation och nerver",
    ),
    "herz_kreislauf_gefaesse lymphsystem unruhe_erschoepfung_schlaf",
  ],
  [
    label("Haut und Bewegung", "Skin and movement", "Pelle e movimento", "Peau et mouvement", "Hud och rörelse"),
    "entzuendungen haut muskeln_knochen_gelenke zaehne",
  ],
  [label("Harnwege", "Urinary tract", "Vie urinarie", "Voies urinaires", "Urinvägar"), "harnwesinfekte prostata"],
] as const;
const BALMS = [1, 2, 3, 4, 5, 6, 7].map((number) => `hautbalsam${number}`);

const thinking = {
  label: label("Gesundheit denken", "Health thinking", "Pensare la salute", "Penser la santé", "Hälsotanken"),
  links: to("unsere-haltung", "spagyrik", "signaturenlexikon"),
};
const products = label("Produkte", "Products", "Prodotti", "Produits", "Produkter");
const company = {
  label: label("Unternehmen", "Company", "Azienda", "Entreprise", "Företaget"),
  links: to("ueber-uns", "magazin-uebersicht", "engagement", "karriere", "kennenlernen", "qualitaetsstandards"),
};
const shop = {
  label: { "de-DE": "Shop" },
  target: "https://shop.example.com",
  hiddenIn: onlyIn((locale) => locale === "de-DE"),
};
const newsletter = { label: { "de-DE": "Newsletter" }, target: "/newsletter" };

/** A link to a page that a market lacks disappears by itself, so only the shop and the bubbles name locales. */
export const NAVIGATION = {
  name: "Standard",
  menu: [
    thinking,
    { label: products, links: to("arzneimittel", "delima", "delima-oel", "mundoele", "hautbalsam", ...BALMS) },
    {
      label: label(
        "Anwendungsgebiete",
        "Application areas",
        "Ambiti di impiego",
        "Domaines d’application",
        "Användningsområden",
      ),
      links: APPLICATIONS.flatMap(([heading, paths]) => to(...paths.split(" ")).map((link) => ({ ...link, heading }))),
    },
    { label: label("A–Z", "A–Z", "A–Z", "A–Z", "A–Ö"), target: "/produktsuche" },
    shop,
    company,
    { target: "/kontakt" },
  ],
  footer: [
    { label: products, links: to("arzneimittel", "produktsuche", "hautbalsam", "mundoele", "delima") },
    { ...thinking, links: [...thinking.links, ...to("wegweiser")] },
    company,
    {
      label: label("Service", "Service", "Servizio", "Service", "Service"),
      links: [
        ...to("kontakt"),
        newsletter,
        {
          label: label(
            "Therapeutensuche",
            "Find a therapist",
            "Trova un terapeuta",
            "Trouver un thérapeute",
            "Hitta en terapeut",
          ),
          target: "/therapeutensuche",
        },
      ],
    },
  ],
  legal: to("impressum", "agb", "datenschutz"),
  bubbles: [
    { ...shop, label: { "de-DE": "Onlineshop" }, icon: "shop" },
    { ...newsletter, icon: "mail", hiddenIn: onlyIn((locale) => languageOf(locale) === "de") },
  ],
};
