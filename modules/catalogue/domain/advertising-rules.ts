import { choice, extendType, flag, group, line, list, MARKETS, type Message, type Problems, translated } from "offizin";
import { STATUSES } from "./product.ts";

const rule = (label: Message) =>
  group(label, {
    audience: choice("fields.whoSeesProduct", {
      nobody: "fields.nobody",
      professional: "fields.professionalsOnly",
      public: "fields.everyone",
    }),
    factsOnly: flag("fields.factsOnly"),
    indications: choice("fields.whoSeesIndications", {
      nobody: "fields.nobody",
      professional: "fields.professionalsOnly",
      public: "fields.everyone",
    }),
    notices: list("fields.notices", {
      text: translated(line("fields.text", { input: "multiline" }), { perMarket: true }),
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

/** Who may see what of a product in a market, by its legal status. */
export const rules = extendType({
  before: "signOff",
  defaults: {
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
    unitPrices: flag("fields.unitPrices"),
  },
  check({ prescription }): Problems {
    if (prescription.audience !== "public") return {};
    return {
      "prescription.audience": "errors.prescriptionNeverPublic",
    };
  },
});
