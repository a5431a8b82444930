import { articleNumberName, isValidArticleNumber, padArticleNumber } from "../article-numbers.ts";
import { keysOf } from "../collections.ts";
import { said } from "../refusal.ts";
import { defineType, type Problems } from "./declaration.ts";
import { choice, file, html, line, list, money, number, perMarket, relation, relations, translated } from "./fields.ts";

/** A product's legal standing in one market. Where it is not available, it has none. */
export const STATUSES = {
  registered: said("Registriertes homöopathisches Arzneimittel", "Registered homeopathic medicine"),
  authorised: said("Zugelassenes Arzneimittel", "Authorised medicine"),
  prescription: said("Verschreibungspflichtig", "Prescription only"),
  goods: said("Kein Arzneimittel", "No medicine"),
};
export type Status = keyof typeof STATUSES;

export const product = defineType({
  label: said("Produkt", "Product"),
  plural: said("Produkte", "Products"),
  readers: "public",
  writers: "content:write",
  screens: { list: "product-management", edit: "product-edit" },
  title: "name",
  columns: ["form", "markets"],
  address: (id) => `produkt-detail/${id}`,
  fields: {
    name: translated(line(said("Name", "Name")), { required: true }),
    header: translated(line(said("Kurzzeile", "Tagline"))),
    description: translated(html(said("Beschreibung", "Description"))),
    form: relation(said("Darreichungsform", "Dosage form"), "category", { only: "form" }),
    image: file(said("Bild", "Picture"), "image"),
    composition: list(said("Zusammensetzung", "Composition"), {
      ingredient: relation(said("Inhaltsstoff", "Ingredient"), "ingredient", { required: true }),
      amount: line(said("Menge", "Amount")),
    }),
    markets: perMarket(said("Märkte", "Markets"), {
      status: choice(said("Status", "Status"), STATUSES),
      indications: relations(said("Anwendungsgebiete", "Indications"), "category", { only: "indication" }),
      compulsoryText: translated(line(said("Pflichttext", "Compulsory text"), { input: "multiline" }), {
        perMarket: true,
      }),
      packs: list(said("Packungen", "Packs"), {
        size: number(said("Inhalt", "Size"), { min: 0.1, max: 100_000, required: true }),
        unit: choice(said("Einheit", "Unit"), {
          ml: said("ml", "ml"),
          g: said("g", "g"),
          pieces: said("Stück", "pieces"),
        }),
        articleNumber: line(said("Artikelnummer", "Article number")),
        variantId: line(said("Shop-Variante", "Shop variant")),
        price: money(said("Preis", "Price")),
      }),
    }),
    dosage: translated(html(said("Dosierung", "Dosage"))),
    intake: translated(html(said("Einnahme", "Intake"))),
    forWhom: translated(html(said("Für wen", "For whom"))),
    particularities: translated(html(said("Besonderheiten", "Particularities"))),
    professionalInfo: translated(html(said("Nur für Fachkreise", "For professionals only"))),
    faq: list(said("Häufige Fragen", "FAQ"), {
      question: translated(line(said("Frage", "Question")), { required: true }),
      answer: translated(html(said("Antwort", "Answer"))),
    }),
    linked: relations(said("Verwandte Produkte", "Linked products"), "product"),
  },
  prepare(data) {
    const prepared = structuredClone(data);
    for (const market of keysOf(prepared.markets)) {
      for (const pack of prepared.markets[market]?.packs ?? []) {
        pack.articleNumber = padArticleNumber(market, pack.articleNumber);
        pack.variantId = pack.variantId.replace("gid://shopify/ProductVariant/", "");
      }
    }
    return prepared;
  },
  check({ markets }) {
    const problems: Problems = {};
    for (const market of keysOf(markets)) {
      for (const [index, { articleNumber, variantId }] of (markets[market]?.packs ?? []).entries()) {
        const at = `markets.${market}.packs.${index}`;
        const name = articleNumberName(market);
        if (articleNumber && !isValidArticleNumber(market, articleNumber)) {
          problems[`${at}.articleNumber`] = said(
            `${articleNumber} ist keine gültige ${name ?? "Artikelnummer"}: Länge oder Prüfziffer stimmt nicht.`,
            `${articleNumber} is no valid ${name ?? "article number"}: its length or check digit is wrong.`,
          );
        }
        if (!/^\d*$/.test(variantId)) {
          problems[`${at}.variantId`] = said(
            `${variantId} besteht nicht nur aus Ziffern.`,
            `${variantId} is not made of digits alone.`,
          );
        }
      }
    }
    return problems;
  },
});
