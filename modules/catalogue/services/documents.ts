import {
  type Audience,
  ID,
  type Locale,
  marketOf,
  partName,
  pathTo,
  requirePermission,
  shardOf,
  translate,
} from "offizin";
import {
  type AppContext,
  type Bundle,
  findItem,
  publishedData,
  qrCodeOf,
  readBundle,
  readSite,
  siteLink,
} from "offizin/server";
import { Snapshot } from "offizin/view";
import { type ProductDocument, viewDocuments } from "../domain/documents.ts";
import { DOCUMENT_KINDS, type DocumentKind, PRODUCT_SHARDS } from "../domain/product.ts";
import { warningsOf } from "../domain/warnings.ts";

/** A product's documents as they were last published. Packs stay in people's homes after the product has left the site. */
function documentsBundle(
  id: string,
  locale: Locale,
  audience: Audience,
): Bundle<{ name: string; documents: ProductDocument[] } | null> {
  return {
    name: `documents-${audience}-${id}`,
    locale,
    parts: [partName("product", shardOf(id, PRODUCT_SHARDS)), "rules"],
    isPublic: audience === "public",
    async build(queries) {
      const selection = queries.lastPublished({ type: "product", id }, `$.markets.${marketOf(locale)}`);
      const items = await Promise.all([queries.items(selection, locale), queries.items(queries.ofTypes(["rules"]))]);
      const content = new Snapshot(items.flat());
      const product = content.find("product", id);
      const documents = product ? viewDocuments({ content, locale, audience }, product) : [];
      return product && documents.length > 0 ? { name: translate(product.data.name, locale), documents } : null;
    },
  };
}

/** What a QR code on a pack leads to. */
export async function openDocument(context: AppContext, kind: DocumentKind, id: string) {
  if (kind === "sheet") requirePermission(context.viewer, "professional:read");
  const bundle = documentsBundle(id, context.locale, kind === "sheet" ? "professional" : "public");
  const [site, product] = await Promise.all([readSite(context), ID.test(id) ? readBundle(context, bundle) : null]);
  const notices = warningsOf(site, id);
  return {
    name: product?.name ?? notices[0]?.name,
    document: product?.documents.find((one) => one.kind === kind),
    notices,
  };
}

/** The address and QR code of each document that a product has published, for the locales that visitors can open. */
export async function documentCodes(context: AppContext, id: string) {
  requirePermission(context.viewer, "content:read");
  const [item, { settings }] = await Promise.all([findItem(context.env, { type: "product", id }), readSite(context)]);
  const markets = publishedData(item)?.markets ?? {};
  return settings.activeLocales.flatMap((locale) =>
    DOCUMENT_KINDS.filter((kind) => markets[marketOf(locale)]?.[kind][locale]).map((kind) => ({
      kind,
      locale,
      ...qrCodeOf(siteLink(context, pathTo(kind, locale, { id }))),
    })),
  );
}
