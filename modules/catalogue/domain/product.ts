import {
  asRead,
  choice,
  DEFAULT_LOCALE,
  defineType,
  type Field,
  file,
  fold,
  html,
  inPanel,
  keysOf,
  line,
  list,
  localesOf,
  type Market,
  type MessageId,
  money,
  msg,
  nameClaims,
  number,
  perMarket,
  type Problems,
  publicFields,
  relation,
  relations,
  routePath,
  shardOf,
  translate,
  translated,
  type Translated,
  withFormerSlugs,
  withoutNames,
} from "offizin";
import { articleNumberName, isValidArticleNumber, isValidGtin, padArticleNumber } from "./article-numbers.ts";
import { checkCompleteness } from "./completeness.ts";
import { forbiddenIndications } from "./indications.ts";

/** A product's legal status in one market. Where it is not available, it has none. */
export const STATUSES = {
  registered: "fields.registeredHomeopathicMedicine",
  authorised: "fields.authorisedMedicine",
  prescription: "fields.prescriptionOnly",
  goods: "fields.noMedicine",
} as const;
export type Status = keyof typeof STATUSES;

/** In place of a status, for a product from a shop's file. It cannot be published until a person has chosen one. */
export const UNDECIDED = "undecided";

/** A product's facts in a market where it has a status. */
export function decided<Facts extends { status: Status | typeof UNDECIDED }>(facts: Facts | undefined) {
  return facts?.status === UNDECIDED ? undefined : (facts as (Facts & { status: Status }) | undefined);
}

interface Pack {
  articleNumber: string;
  gtin: string;
  variantId: string;
}
type WithPacks = { markets: Partial<Record<Market, { packs: Pack[] }>> };

function packsOf({ markets }: WithPacks): (Pack & { market: Market; path: string })[] {
  return keysOf(markets).flatMap((market) =>
    (markets[market]?.packs ?? []).map((pack, index) => ({
      ...pack,
      market,
      path: `markets.${market}.packs.${index}`,
    })),
  );
}

function withPacks<Product extends WithPacks>(data: Product, change: (pack: Pack, market: Market) => Pack): Product {
  const markets = keysOf(data.markets).map((market) => {
    const facts = data.markets[market];
    return [market, { ...facts, packs: facts?.packs.map((pack) => change(pack, market)) }] as const;
  });
  return { ...data, markets: Object.fromEntries(markets) };
}

/** A visitor tells packs apart by their size and name. */
function packsAlike(market: Market, packs: { size: number; unit: string; name: Translated }[]): Problems {
  const problems: Problems = {};
  for (const locale of localesOf([market])) {
    const labels = packs.map(({ size, unit, name }) => `${size} ${unit} ${fold(translate(name, locale))}`);
    for (const [index, label] of labels.entries())
      if (labels.indexOf(label) < index)
        problems[`markets.${market}.packs.${index}.name.${locale}`] = msg("errors.packsAlike", {
          other: labels.indexOf(label) + 1,
        });
  }
  return problems;
}

/** A market's fact, for each of its locales. */
const byLocale = (of: Field<string>) => translated(of, { perMarket: true });

const dateOfDocument = (label: MessageId) =>
  translated(line(label, { input: "date" }), { perMarket: true, standsBeside: true });
const directions = (label: MessageId) => translated(html(label), { isDirections: true });

/** The package leaflet, and the information sheet for professionals. */
export const DOCUMENT_KINDS = ["leaflet", "sheet"] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

export const PRODUCT_SHARDS = 16;

export const product = defineType({
  label: "fields.product",
  plural: "fields.products",
  readers: "public",
  writers: "content:write",
  screens: { list: "office/products", edit: "product-edit", lead: "office.about.product" },
  title: "name",
  columns: ["form", "markets"],
  address: (id) => routePath("product", { id }),
  limit: { items: 1000, characters: 10_000_000 },
  shard: (id) => shardOf(id, PRODUCT_SHARDS),
  csv: { columns: ["id"] },
  index: ({ name, markets }): Record<string, string> =>
    Object.values(markets).some(({ status }) => status === "goods")
      ? { priced: fold(translate(name, DEFAULT_LOCALE)) }
      : {},
  // A copy has no article numbers: those name another product.
  copy: {
    adapt: (data) => withPacks(withoutNames(data), (pack) => ({ ...pack, articleNumber: "", gtin: "", variantId: "" })),
  },
  fields: {
    name: translated(line("fields.name"), { required: true }),
    header: translated(line("fields.tagline")),
    description: translated(html("fields.description")),
    form: relation("fields.dosageForm", "category", { only: "form" }),
    image: file("fields.picture", "image"),
    morePictures: list(
      "fields.morePictures",
      { image: file("fields.picture", "image", { required: true }) },
      { max: 11, row: "fields.picture" },
    ),
    composition: inPanel(
      "fields.ingredients",
      list(
        "fields.composition",
        {
          ingredient: relation("fields.ingredient", "ingredient", { required: true }),
          amount: line("fields.amount"),
        },
        { row: "fields.ingredient" },
      ),
    ),
    markets: inPanel(
      "fields.panelMarkets",
      perMarket("fields.markets", {
        status: choice("fields.status", { ...STATUSES, [UNDECIDED]: "fields.statusUndecided" }),
        indications: relations("fields.indications", "category", { only: "indication" }),
        compulsoryText: byLocale(line("fields.compulsoryText", { input: "multiline" })),
        packs: list(
          "fields.packs",
          {
            size: number("fields.size", { min: 0.1, max: 100_000, required: true }),
            unit: choice("fields.unit", {
              ml: "fields.ml",
              g: "fields.g",
              pieces: "fields.pieces",
            }),
            name: byLocale(line("fields.packName")),
            articleNumber: line("fields.articleNumber"),
            gtin: line("fields.gtin"),
            variantId: line("fields.shopVariant"),
            price: money("fields.price"),
          },
          { row: "fields.pack" },
        ),
        leaflet: byLocale(file("fields.leaflet", "document", { audience: "public" })),
        leafletDate: dateOfDocument("fields.leafletDate"),
        sheet: byLocale(file("fields.sheet", "document", { audience: "professional" })),
        sheetDate: dateOfDocument("fields.sheetDate"),
      }),
    ),
    dosage: inPanel("fields.panelUse", directions("fields.dosage")),
    intake: directions("fields.intake"),
    forWhom: directions("fields.forWhom"),
    particularities: directions("fields.particularities"),
    use: inPanel("fields.panelGoods", translated(html("fields.use")), "folded"),
    inci: line("fields.inci", { input: "multiline", hint: "fields.inciHint" }),
    productLine: relation("fields.productLine", "category", { only: "line" }),
    skinTypes: relations("fields.skinTypes", "category", { only: "skinType" }),
    seals: relations("fields.seals", "category", { only: "seal" }),
    professionalInfo: inPanel(
      "fields.panelMore",
      translated(html("fields.forProfessionalsOnly", { closed: true })),
      "folded",
    ),
    faq: list(
      "fields.faqList",
      {
        question: translated(line("fields.question"), { required: true }),
        answer: translated(html("fields.answer")),
      },
      { row: "fields.question" },
    ),
    sections: list(
      "fields.productSections",
      {
        heading: translated(line("fields.blockHeading"), { required: true }),
        text: translated(html("fields.text")),
        image: file("fields.picture", "image"),
      },
      { max: 12, row: "editing.section", hint: "fields.productSectionsHint" },
    ),
    linked: relations("fields.linkedProducts", "product"),
    ...publicFields,
  },
  prepare: (data, _, { lastPublished }) =>
    withPacks(withFormerSlugs(data, lastPublished), (pack, market) => ({
      ...pack,
      articleNumber: padArticleNumber(market, pack.articleNumber),
      gtin: asRead(pack.gtin).replace(/[\s-]/g, ""),
      variantId: asRead(pack.variantId).replace("gid://shopify/ProductVariant/", ""),
    })),
  check(data) {
    const problems: Problems = {};
    for (const { market, path, articleNumber, gtin, variantId } of packsOf(data)) {
      if (gtin && !isValidGtin(gtin)) problems[`${path}.gtin`] = msg("errors.badGtin", { gtin });
      const name = articleNumberName(market) ?? msg("fields.articleNumber");
      if (articleNumber && !isValidArticleNumber(market, articleNumber))
        problems[`${path}.articleNumber`] = msg("errors.badArticleNumber", { articleNumber, name });
      if (!/^\d*$/.test(variantId)) problems[`${path}.variantId`] = msg("errors.badVariantId", { variantId });
    }
    return problems;
  },
  checkToPublish({ markets }) {
    const problems: Problems = {};
    for (const market of keysOf(markets).filter((one) => !decided(markets[one])))
      problems[`markets.${market}.status`] = "errors.statusUndecided";
    for (const market of keysOf(markets)) Object.assign(problems, packsAlike(market, markets[market]?.packs ?? []));
    for (const [market, facts] of Object.entries(markets))
      for (const kind of DOCUMENT_KINDS)
        for (const locale of keysOf(facts[kind]))
          if (!facts[`${kind}Date`][locale]) problems[`markets.${market}.${kind}Date.${locale}`] = "problems.required";
    return problems;
  },
  checkAgainst: { types: ["market", "site"], from: "publish", check: checkCompleteness },
  // A pharmacy is told the number alone, and the shop the variant, so one that two packs share would order the wrong product.
  unique: {
    from: "publish",
    claims: (data, id) => [
      ...nameClaims({ value: id, path: "id" }, data),
      ...packsOf(data).flatMap(({ market, path, articleNumber, gtin, variantId }) => {
        const article = {
          value: `${market} ${articleNumber}`,
          path: `${path}.articleNumber`,
          problem: (owner: string) => msg("errors.articleNumberTaken", { articleNumber, owner }),
        };
        const variant = {
          value: `${market} variant ${variantId}`,
          path: `${path}.variantId`,
          problem: (owner: string) => msg("errors.variantTaken", { variantId, owner }),
        };
        const barcode = {
          value: `${market} gtin ${gtin.padStart(14, "0")}`,
          path: `${path}.gtin`,
          problem: (owner: string) => msg("errors.articleNumberTaken", { articleNumber: gtin, owner }),
        };
        return [...(articleNumber ? [article] : []), ...(variantId ? [variant] : []), ...(gtin ? [barcode] : [])];
      }),
    ],
  },
  wordingCheck: { types: ["rules", "category"], forbidden: forbiddenIndications },
});
