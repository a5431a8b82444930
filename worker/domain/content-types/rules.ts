import { MARKETS } from "../locales.ts";
import { said, type Said } from "../refusal.ts";
import { defineType, type Problems } from "./declaration.ts";
import { choice, flag, group, line, list, translated } from "./fields.ts";
import { STATUSES } from "./product.ts";

const rule = (label: Said) =>
  group(label, {
    audience: choice(said("Wer das Produkt sieht", "Who sees the product"), {
      nobody: said("Niemand", "Nobody"),
      professional: said("Nur Fachkreise", "Professionals only"),
      public: said("Alle", "Everyone"),
    }),
    factsOnly: flag(
      said("Öffentlich nur Name, Form, Zusammensetzung und Packung", "In public only name, form, composition and pack"),
    ),
    indications: choice(said("Wer Anwendungsgebiete sieht", "Who sees indications"), {
      nobody: said("Niemand", "Nobody"),
      professional: said("Nur Fachkreise", "Professionals only"),
      public: said("Alle", "Everyone"),
    }),
    notices: list(said("Pflichthinweise", "Notices"), {
      text: translated(line(said("Wortlaut", "Wording"), { input: "multiline" }), { perMarket: true }),
    }),
  });

// Defaults for counsel to confirm. The German notices follow the Heilmittelwerbegesetz (HWG §4, §5).
const DE_RISKS = {
  text: {
    "de-DE":
      "Zu Risiken und Nebenwirkungen lesen Sie die Packungsbeilage und fragen Sie Ihre Ärztin, Ihren Arzt oder in Ihrer Apotheke.",
  },
};
const DE_REGISTERED = {
  text: { "de-DE": "Registriertes homöopathisches Arzneimittel, daher ohne Angabe einer therapeutischen Indikation." },
};
const AT_EFFECTS = {
  text: {
    "de-AT": "Über Wirkung und mögliche unerwünschte Wirkungen informieren Gebrauchsinformation, Arzt oder Apotheker.",
  },
};
const CH_AUTHORISED = {
  text: {
    "de-CH": "Dies ist ein zugelassenes Arzneimittel. Lesen Sie die Packungsbeilage.",
    "fr-CH": "Ceci est un médicament autorisé. Lisez la notice d’emballage.",
    "it-CH": "È un medicamento omologato. Leggere il foglietto illustrativo.",
  },
};

const OPEN = { audience: "public", indications: "public" };
const STRICT = {
  registered: { audience: "public", factsOnly: true },
  authorised: { audience: "public", factsOnly: true, indications: "professional" },
  prescription: { audience: "professional", indications: "professional" },
  goods: { audience: "public" },
};

export const rules = defineType({
  label: said("Werberegeln", "Advertising rules"),
  plural: said("Werberegeln", "Advertising rules"),
  readers: "public",
  writers: "settings:manage",
  screens: { list: "settings", edit: "rules-edit" },
  title: "",
  fixed: {
    ...Object.fromEntries(MARKETS.map((id) => [id, STRICT])),
    DE: {
      ...STRICT,
      registered: { audience: "public", notices: [DE_REGISTERED, DE_RISKS] },
      authorised: { ...OPEN, notices: [DE_RISKS] },
      unitPrices: true,
    },
    AT: { ...STRICT, registered: { audience: "professional" }, authorised: { ...OPEN, notices: [AT_EFFECTS] } },
    CH: { ...STRICT, authorised: { ...OPEN, notices: [CH_AUTHORISED] } },
  },
  fields: {
    registered: rule(STATUSES.registered),
    authorised: rule(STATUSES.authorised),
    prescription: rule(STATUSES.prescription),
    goods: rule(STATUSES.goods),
    unitPrices: flag(said("Grundpreise je Liter oder Kilogramm zeigen", "Show unit prices per litre or kilogram")),
  },
  check({ prescription }): Problems {
    if (prescription.audience !== "public") return {};
    return {
      "prescription.audience": said(
        "Verschreibungspflichtiges ist nie öffentlich.",
        "Prescription-only products are never public.",
      ),
    };
  },
});
