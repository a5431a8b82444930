import { found, LOCALES } from "offizin";
import { ContentReader, load, readPublicSite, sheetDownload, translatorFor, writeSheet } from "offizin/server";
import { RETAILER_COLUMNS, retailerRows } from "../../domain/retailers.ts";

export const loader = load(async ({ context, query, origin }) => {
  const locale = found(LOCALES.find((one) => one === query.get("language")));
  // Never the release that its reader is working in.
  const site = await readPublicSite(
    { ...context, content: new ContentReader(context.env, context.waitUntil, "fresh") },
    locale,
  );
  async function* batches() {
    yield retailerRows(site, origin, translatorFor(locale));
  }
  return sheetDownload(`products-${locale}`, query, (choice) =>
    writeSheet(choice, { columns: RETAILER_COLUMNS, batches: batches(), cellsOf: (cells) => cells }),
  );
});
