import { inLocale, lookUp, own, routePath, type SiteView, type Translator, validText } from "offizin";
import { packLabel } from "#modules/catalogue/exports.ts";
import { descriptionOf, picturesOf, warningsIn } from "./words.ts";

export const RETAILER_COLUMNS =
  "id name pack status articleNumber gtin price ordersStopped safetyNotices mandatoryNotices compulsoryText form description indications ingredients inci use picture link".split(
    " ",
  );

/** A row for each pack. */
export function retailerRows(site: SiteView, origin: string, t: Translator): string[][] {
  const names = (named: { name: string }[]) => named.map(({ name }) => name).join(", ");
  return Object.values(site.products).flatMap((product) => {
    const [picture] = picturesOf(product);
    return product.packs.map((pack) => [
      product.id,
      product.name,
      packLabel(pack, t),
      t(`product.${product.status}`),
      pack.articleNumber,
      pack.gtin ?? "",
      pack.priceLabel,
      pack.isStopped ? "yes" : "no",
      warningsIn(site, product).join("\n"),
      product.notices.join("\n"),
      product.compulsoryText.text,
      own(site.forms, product.form)?.name ?? "",
      descriptionOf(product),
      names(lookUp(site.indications, product.indications)),
      names(
        lookUp(
          site.ingredients,
          product.composition.map(({ ingredient }) => ingredient),
        ),
      ),
      product.goods?.inci ?? "",
      validText(product.texts.use?.text ?? ""),
      picture ? origin + picture : "",
      origin + inLocale(site.locale, routePath("product", { id: product.slug }), site.heads),
    ]);
  });
}
