import {
  admits,
  type Data,
  foreignLang,
  formatMoney,
  isHiddenIn,
  type Item,
  keysOf,
  type Locale,
  localesOf,
  type LocalisedText,
  type Market,
  marketHas,
  marketOf,
  MARKETS,
  marketText,
  nameIn,
  namesOf,
  own,
  type OwnNames,
  type Picture,
  pictureOf,
  richText,
  type SeoView,
  type ShownFields,
  sourceOf,
  translate,
  unitPrice,
  type ViewInput,
  viewSeo,
} from "offizin";
import { directionsOf, viewFields } from "offizin/view";
import { type ProductDocument, viewDocuments } from "./documents.ts";
import { pharmacyTemplates } from "./hand-over.ts";
import { PRICE_SOURCES } from "./price-source.ts";
import { decided, type Status } from "./product.ts";

export interface PackView {
  /** What tells it from others of its size, such as a potency. */
  name?: string;
  size: number;
  unit: "ml" | "g" | "pieces";
  articleNumber: string;
  gtin?: string;
  variantId: string;
  /** Where this pack can be ordered today, if anywhere. */
  channel: "shop" | "pharmacy" | null;
  /** By a warning. It then has no channel. */
  isStopped?: true;
  price: number | null;
  priceLabel: string;
  unitPriceLabel: string;
}

const PRODUCT_TEXTS = [
  "description",
  "use",
  "forWhom",
  "dosage",
  "intake",
  "particularities",
  "professionalInfo",
] as const;

export interface ProductView {
  id: string;
  /** What its address ends with in this locale. */
  slug: string;
  addresses: OwnNames;
  seo: Partial<SeoView>;
  name: string;
  header: string;
  lang?: string;
  status: Status;
  form: string;
  image: Picture | null;
  morePictures: Picture[];
  indications: string[];
  composition: { ingredient: string; amount: string }[];
  packs: PackView[];
  notices: string[];
  hasWarning?: true | undefined;
  documents: ProductDocument[];
  compulsoryText: LocalisedText;
  texts: Partial<Record<(typeof PRODUCT_TEXTS)[number], LocalisedText>>;
  /** The directions that are left out of `texts`, since their translation is outdated. */
  outdated: string[];
  faq: { question: string; answer: string; lang?: string }[];
  /** Of what is no medicine. The three lists hold ids of categories. */
  goods?: { inci: string; line: string[]; skinType: string[]; seal: string[] };
  sections: { heading: string; text: LocalisedText; image: Picture | null }[];
  linked: string[];
  /** Those that other modules have added, and show. They count as advertising. */
  fields: ShownFields;
  /** The locales whose public sees this product. */
  locales: Locale[];
}

type Pack = NonNullable<Data<"product">["markets"][Market]>["packs"][number];

function packViewer({ content, locale }: ViewInput): (pack: Pack, status: Status) => PackView {
  const market = marketOf(locale);
  const settings = content.setting("market", market);
  const { shop } = settings;
  const hasPharmacy = pharmacyTemplates(settings).length > 0;
  const cart = marketHas(content, market, "cart");
  const { unitPrices } = content.setting("rules", market);
  const variants = PRICE_SOURCES.map((source) => source.variants(content, market)).find(Boolean);

  return ({ price: listPrice, name: names, gtin, ...pack }, status) => {
    const name = translate(names, locale);
    const inShop = variants && own(variants, pack.variantId);
    const price = status === "goods" ? (inShop?.price ?? listPrice) : null;
    const sold = shop.address && pack.variantId && price !== null && (!variants || inShop?.available);
    const dispensed = hasPharmacy && pack.articleNumber && status !== "prescription";
    const base = unitPrices && price !== null ? unitPrice(price, pack.size, pack.unit) : undefined;
    return {
      ...pack,
      ...(name && { name }),
      ...(gtin && { gtin }),
      channel: cart && sold ? "shop" : cart && dispensed ? "pharmacy" : null,
      price,
      priceLabel: price === null ? "" : formatMoney(price, locale, shop.currency),
      unitPriceLabel: base ? `${formatMoney(base.cents, locale, shop.currency)}/${base.per}` : "",
    };
  };
}

/** The market's rules are applied here and nowhere else: what they forbid is in no view, and so in no output. */
export function viewProducts(input: ViewInput, items: readonly Item<"product">[]): ProductView[] {
  const { content, locale, audience } = input;
  const market = marketOf(locale);
  const rules = new Map(MARKETS.map((one) => [one, content.setting("rules", one)]));
  const viewPack = packViewer(input);

  return items.flatMap((item): ProductView[] => {
    const { id, data } = item;
    const facts = decided(data.markets[market]);
    const rule = facts && rules.get(market)?.[facts.status];
    if (!facts || !rule || !admits(rule.audience, audience)) return [];

    const compulsoryText = facts.compulsoryText[locale] ?? "";
    const mayBeAdvertised = facts.status === "goods" || compulsoryText !== "";
    const advertised = mayBeAdvertised && (!rule.factsOnly || audience === "professional");
    const outdated = directionsOf(item)
      .filter((field) => advertised && isHiddenIn(field, locale))
      .map((field) => field.name);
    const shown = PRODUCT_TEXTS.filter(
      (name) =>
        advertised &&
        !outdated.includes(name) &&
        (name !== "use" || facts.status === "goods") &&
        (name !== "professionalInfo" || audience === "professional"),
    );
    const publicIn = keysOf(data.markets).filter((one) => {
      const status = decided(data.markets[one])?.status;
      return status && rules.get(one)?.[status].audience === "public";
    });
    const name = translate(data.name, locale);
    return [
      {
        id,
        slug: nameIn(locale, id, data.slug),
        addresses: namesOf(data),
        // A search result is advertising too.
        seo: viewSeo(input, advertised ? data.seo : { ...data.seo, title: {}, description: {} }),
        name,
        header: advertised ? translate(data.header, locale) : "",
        ...foreignLang(sourceOf(data.header, locale), locale),
        status: facts.status,
        form: data.form,
        image: pictureOf(input, data.image, name),
        morePictures: data.morePictures.flatMap(({ image }) => pictureOf(input, image, name) ?? []),
        indications: advertised && admits(rule.indications, audience) ? facts.indications : [],
        composition: data.composition,
        packs: facts.packs.map((pack) => viewPack(pack, facts.status)),
        notices: rule.notices.map(({ text }) => marketText(text, locale).text).filter(Boolean),
        documents: viewDocuments(input, item),
        // An authorised medicine's compulsory text names its indications, so it goes where they go.
        compulsoryText:
          facts.status === "authorised" && !(advertised && admits(rule.indications, audience))
            ? { text: "" }
            : { text: compulsoryText },
        texts: Object.fromEntries(
          shown.map((field) => [field, richText(input, data[field])] as const).filter(([, { text }]) => text),
        ),
        outdated,
        faq: (advertised ? data.faq : []).map(({ question, answer }) => ({
          question: translate(question, locale),
          answer: richText(input, answer).text,
          ...foreignLang(sourceOf(question, locale), locale),
        })),
        ...(facts.status === "goods" && {
          goods: {
            inci: data.inci,
            line: data.productLine ? [data.productLine] : [],
            skinType: advertised ? data.skinTypes : [],
            seal: advertised ? data.seals : [],
          },
        }),
        sections: (advertised ? data.sections : []).map(({ heading, text, image }) => ({
          heading: translate(heading, locale),
          text: richText(input, text),
          image: pictureOf(input, image),
        })),
        linked: advertised ? data.linked : [],
        fields: advertised ? viewFields(input, item) : {},
        locales: localesOf(publicIn),
      },
    ];
  });
}
