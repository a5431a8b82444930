import { pathTo } from "#domain/addresses/paths.ts";
import { DOCUMENT_KINDS, type DocumentKind } from "#domain/content-types/product.ts";
import { ID } from "#domain/content/fields.ts";
import { marketOf } from "#domain/locales.ts";
import { requirePermission } from "#domain/permissions.ts";
import { DOCUMENT_ROUTES } from "#domain/view/documents.ts";
import { noticesOf } from "#domain/view/safety.ts";
import { findItem, publishedData } from "#worker/platform/content/items.ts";
import { documentsBundle } from "#worker/platform/content/site-bundles.ts";
import { type AppContext, siteLink } from "../context.ts";
import { qrCodeOf } from "../qr-code.ts";
import { readBundle, readSite } from "../site.ts";

/** What a QR code on a pack leads to. */
export async function openDocument(context: AppContext, kind: DocumentKind, id: string) {
  if (kind === "sheet") requirePermission(context.viewer, "professional:read");
  const bundle = documentsBundle(id, context.locale, kind === "sheet" ? "professional" : "public");
  const [site, product] = await Promise.all([readSite(context), ID.test(id) ? readBundle(context, bundle) : null]);
  const notices = noticesOf(site, id);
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
      ...qrCodeOf(siteLink(context, pathTo(DOCUMENT_ROUTES[kind], locale, { id }))),
    })),
  );
}
