import { unescape } from "node:querystring";
import {
  type Data,
  DEFAULT_LOCALE,
  excerpt,
  ID,
  type Locale,
  LONGEST_HTML,
  lostWords,
  marketOf,
  type Message,
  msg,
  nestsDeeply,
  own,
  readCents,
  requirePermission,
  slugOf,
  toOurHtml,
  type Translated,
  unique,
} from "offizin";
import {
  type AppContext,
  type Change,
  changesSomething,
  commitPlans,
  digest,
  type FileNames,
  fileNames,
  headersOf,
  type Imported,
  type Input,
  type Layout,
  type LoadedItem,
  loadItems,
  planChanges,
  readSheet,
  readSnapshot,
  type RowResult,
  type SheetRow,
  unchecked,
  type Upload,
} from "offizin/server";
import { keyOf } from "offizin/view";
import { articleNumberOfBarcode, decided, isValidGtin, UNDECIDED } from "#modules/catalogue/exports.ts";
import { isOnlySize, packSizeIn } from "./pack-sizes.ts";
import { readShopVariants, type ShopVariant, storefrontOf } from "./storefront.ts";

// Shopify's product file has a row for each variant or further picture. Its columns have had two sets of names.

const COLUMNS: Record<string, string> = {
  handle: "handle",
  "url handle": "handle",
  title: "title",
  "body (html)": "body",
  description: "body",
  "option1 value": "option1",
  "option2 value": "option2",
  "option3 value": "option3",
  "variant sku": "sku",
  sku: "sku",
  "variant price": "price",
  price: "price",
  "variant barcode": "barcode",
  "variant barcodes": "barcode",
  barcode: "barcode",
  barcodes: "barcode",
  "image src": "picture",
  "product image url": "picture",
  "seo title": "seoTitle",
  "seo description": "seoDescription",
};

const LAYOUT: Layout = {
  name: "shopify",
  required: ["handle", "title"],
  spell: (header) => own(COLUMNS, header),
  offered: [],
  takes: (column) => (column === "price" ? "number" : undefined),
};
const MOST_PICTURES = 12;

export async function isShopifyFile({ file }: Upload): Promise<boolean> {
  const headers = await headersOf(file);
  return headers.has("option1 value") && (headers.has("handle") || headers.has("url handle"));
}

type Problem = RowResult["problems"][number];

interface Reading {
  locale: Locale;
  pictures: FileNames;
  /** By handle, or why they are not known. Nothing in a market without a shop. */
  variants: Map<string, ShopVariant[]> | Message | undefined;
}

const fileNameOf = ({ cells: { picture = "" } }: SheetRow) => unescape(picture.split("?")[0]?.split("/").at(-1) ?? "");

function packOf(
  { cells }: SheetRow,
  title: string,
  { locale, variants }: Reading,
  notes: Problem[],
  errors: Problem[],
) {
  const { handle = "", option1, option2, option3, sku = "", price = "" } = cells;
  const name = [option1, option2, option3].filter(Boolean).join(" / ");
  const options = [option1, option2, option3].flatMap((one) => (one && one !== "Default Title" ? one : []));
  const size =
    packSizeIn(options.join("; ")) ?? (options.some((one) => packSizeIn(one)) ? undefined : packSizeIn(title));
  const telling = options.filter((one) => !size || !isOnlySize(one)).join(", ");
  if (!size)
    notes.push({
      column: "Option1 Value",
      message: msg("errors.noPackSize", { name: name.replace("Default Title", title) }),
    });

  // Shopify puts an apostrophe before digits, so that spreadsheets keep their zeros.
  const barcode = (cells.barcode ?? "").replace(/^'/, "");
  const articleNumber = barcode && articleNumberOfBarcode(marketOf(locale), barcode);
  const gtin = isValidGtin(barcode) ? barcode : undefined;
  if (articleNumber === undefined && !gtin)
    notes.push({ column: "Variant Barcode", message: msg("errors.barcodeLeftOut", { barcode }) });

  const inShop = variants instanceof Map ? (variants.get(handle) ?? []) : [];
  const variant =
    inShop.find((one) => one.title === (name || "Default Title")) ??
    inShop.find((one) => sku && one.sku === sku.replace(/^'/, ""));
  if (variants && !variant)
    notes.push({ column: "", message: variants instanceof Map ? msg("errors.variantNotInShop", { name }) : variants });

  const cents = price ? readCents(price) : { value: null };
  if ("problem" in cents) errors.push({ column: "Variant Price", message: cents.problem });
  else if ("remark" in cents && cents.remark) notes.push({ column: "Variant Price", message: cents.remark });
  return {
    size: 1,
    unit: "pieces" as const,
    ...size,
    name: { [locale]: telling },

    articleNumber,
    gtin,
    variantId: variant?.id,
    price: "value" in cents ? cents.value : null,
  };
}

/** Its pictures lie with Shopify, so they are left out. `lost` are the words that the check misses in the result. */
function descriptionOf(html: string, notes: Problem[], errors: Problem[]): { html: string; lost: string[] } {
  if (html.length > LONGEST_HTML || nestsDeeply(html)) {
    errors.push({ column: "Body (HTML)", message: "problems.tooLong" });
    return { html: "", lost: [] };
  }
  const leftOut = (what: string) =>
    notes.push({ column: "Body (HTML)", message: msg("errors.leftOutOfText", { what: excerpt(what, 500) }) });
  const converted = toOurHtml(html, {
    link: (href) => href,
    note: (_, detail) => void leftOut(detail),
    picture({ src = "", alt = "" }) {
      leftOut(`${alt} ${src.slice(0, 200)}`.trim());
      return "";
    },
  });
  return { html: converted, lost: lostWords(html, converted) };
}

/** Columns about stock, tax, shipping and advertising, which stay the shop's business. */
const OF_THE_SHOP =
  /^(option\d (name|linked to)|(variant )?(inventory|fulfillment|grams|weight|requires shipping|tax|compare.at)|charge tax|continue selling|cost per item|image position|variant image|gift card|google shopping|(included|price|compare.at price) \/|unit price|published|status)/;

/** Whatever else a product's rows say, such as a warning in a metafield. */
function noteOthers(rows: SheetRow[], notes: Problem[]): void {
  for (const column of Object.keys(rows[0]?.others ?? {}).filter((header) => !OF_THE_SHOP.test(header))) {
    const what = unique(rows.flatMap(({ others }) => others[column] || [])).join(", ");
    if (what) notes.push({ column, message: msg("errors.columnLeftOut", { what: excerpt(what, 500) }) });
  }
}

function productOf(rows: SheetRow[], reading: Reading) {
  const [notes, errors]: [Problem[], Problem[]] = [[], []];
  const { locale, pictures } = reading;
  const first = (column: string) => rows.map(({ cells }) => cells[column]).find(Boolean) ?? "";
  const text = (column: string) => ({ [locale]: first(column) });
  const packs = rows
    .filter(({ cells }) => cells.option1 || cells.price)
    .map((row) => packOf(row, first("title"), reading, notes, errors));

  noteOthers(rows, notes);
  const found = unique(rows.map(fileNameOf).filter(Boolean)).map((name) => pictures.find(name));
  for (const one of found) if ("problem" in one) notes.push({ column: "Image Src", message: one.problem });
  const [image, ...more] = found.flatMap((one) => ("value" in one ? [one.value] : [])).slice(0, MOST_PICTURES);
  const { html, lost } = descriptionOf(first("body"), notes, errors);
  const data = {
    name: { [DEFAULT_LOCALE]: first("title"), ...text("title") },
    description: { [locale]: html },
    image,
    morePictures: more.map((link) => ({ image: link })),
    seo: { title: text("seoTitle"), description: text("seoDescription") },
    markets: { [marketOf(locale)]: { status: UNDECIDED, packs } },
  } satisfies Input<Data<"product">>;
  return { data, title: first("title") || first("handle"), line: rows[0]?.line ?? 0, notes, errors, lost };
}

/**
 * A product that has never been published gains a market that it lacks, with texts where it has none. Only while nobody has
 * touched it does the file overwrite anything, and then only its own market and locale.
 */
function joined(item: LoadedItem<"product">, file: ReturnType<typeof productOf>["data"], locale: Locale) {
  const { data } = item;
  const isUntouched = item.lastRevision === 1 && Object.values(data.markets).some((facts) => !decided(facts));
  if (item.binned || item.lastPublished > 0 || (data.markets[marketOf(locale)] && !isUntouched)) return undefined;
  const takesPictures =
    file.image && (data.markets[marketOf(locale)] ?? (!data.image && data.morePictures.length === 0));
  const texts = (ours: Translated, theirs: Translated) => ({
    ...ours,
    [locale]: (!isUntouched && ours[locale]) || theirs[locale],
  });
  return {
    ...data,
    ...(takesPictures && { image: file.image, morePictures: file.morePictures }),
    name: texts(data.name, file.name),
    description: texts(data.description, file.description),
    seo: {
      ...data.seo,
      title: texts(data.seo.title, file.seo.title),
      description: texts(data.seo.description, file.seo.description),
    },
    markets: { ...data.markets, ...file.markets },
  };
}

/** Makes a draft of each handle that is not here yet. */
export async function importShopify(
  context: AppContext,
  upload: Upload,
  { apply, locale }: { apply: boolean; locale: Locale },
): Promise<Imported> {
  const { env, viewer } = context;
  requirePermission(viewer, "content:write");
  const [{ rows, remarks }, settings] = await Promise.all([
    readSheet(context, LAYOUT, { ...upload, chosen: {} }),
    readSnapshot(env, ["market"]),
  ]);
  const { shop } = settings.setting("market", marketOf(locale));
  const byHandle = [...Map.groupBy(rows, ({ cells }) => cells.handle ?? "")];
  const idOf = (handle: string) =>
    ID.test(handle) && handle !== "new"
      ? handle
      : handle && `${slugOf(handle) || "product"}-${digest(handle).slice(0, 6)}`;
  const [stored, pictures, variants] = await Promise.all([
    loadItems(
      env,
      byHandle.map(([handle]) => ({ type: "product" as const, id: idOf(handle) })),
      undefined,
    ),
    fileNames(env, [], rows.map(fileNameOf).filter(Boolean)),
    shop.shopify
      ? readShopVariants(storefrontOf(marketOf(locale), shop)).catch((error: unknown) =>
          msg("errors.shopNotAsked", { cause: String(error).slice(0, 200) }),
        )
      : undefined,
  ]);

  const products = byHandle.map(([handle, itsRows]) => {
    const key = { type: "product", id: idOf(handle) } as const;
    const item = stored.get(keyOf(key));
    const product = productOf(itsRows, { locale, pictures, variants });
    // A draft that lacks words could be published with the rest, from the list.
    const data = product.lost.length > 0 ? undefined : item ? joined(item, product.data, locale) : product.data;
    const change: Change | undefined = data && {
      ...key,
      action: "draft",
      data: unchecked(data),
      revision: item?.head ?? 0,
    };
    return { ...product, change };
  });
  const plans = await planChanges(
    context,
    products.flatMap(({ change }) => change ?? []),
  );
  const unmatched = plans.values();
  const results = products.map(({ line, title, notes, errors, lost, change }): RowResult => {
    const row = { line, title, changes: [] };
    const plan = change && unmatched.next().value;
    if (lost.length > 0) {
      const message = msg("errors.wordsLost", { words: excerpt(lost.join(" ")) });
      return { ...row, outcome: "skip", problems: [{ column: "Body (HTML)", message }] };
    }
    if (!plan) return { ...row, outcome: "skip", problems: [{ column: "", message: "errors.productStays" }] };
    const problems = [...errors, ...Object.entries(plan.problems).map(([column, message]) => ({ column, message }))];
    if (problems.length > 0) return { ...row, outcome: "refuse", problems };
    if (!changesSomething(plan)) return { ...row, outcome: "same", problems };
    return { ...row, outcome: plan.before ? "change" : "add", goesTo: "draft", problems: notes };
  });

  const isApplied = apply && results.every(({ outcome }) => outcome !== "refuse");
  if (isApplied) await commitPlans(context, plans);
  return {
    mappings: [],
    missing: [],
    remarks,
    results,
    isApplied,
    foreign: { localeLabel: "office.import.shopLocale", draftsNote: "office.import.needStatus" },
  };
}
