import { found, inLocale, own, routePath } from "offizin";
import { load, messagesFor, readSite, withLinks } from "offizin/server";
import { Breadcrumb, JsonLd, Seo, Sheet, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { productDetails, productSeo } from "../domain/product-details.ts";
import { structuredData } from "../domain/structured-data.ts";
import { warningsOf } from "../domain/warnings.ts";
import { ProductPage } from "../ui/product-page.tsx";
import { Warnings } from "../ui/warnings.tsx";

export const loader = load(async ({ context, locale, item, origin, ownPath, t }) => {
  const { id } = found(item);
  const site = await readSite(context);
  const messages = messagesFor(locale, "product", "buying", "warnings");
  const notices = warningsOf(site, id);
  if (!own(site.products, id) && notices.length > 0) return { messages, notices };

  const view = found(own(site.products, id));
  const product = await withLinks(context, site, productDetails(site, view));
  const seo = productSeo(product, view);

  return {
    messages,
    product,
    seo,
    parent:
      product.status === "goods"
        ? { title: t("catalogue.goods"), path: routePath("catalogue", { query: { kind: "goods" } }) }
        : { title: t("catalogue.title"), path: routePath("catalogue") },
    structured: structuredData(product, {
      site,
      origin,
      url: origin + inLocale(locale, ownPath),
      description: seo.description,
    }),
  };
});

export default function Product() {
  const t = useT();
  const loaded = useLoaderData<typeof loader>();
  // A product that the site no longer shows is still warned of at its address.
  if (loaded.notices)
    return (
      <Sheet title={loaded.notices[0]?.name ?? ""} lead={t("warnings.withdrawn")} isHidden>
        <Warnings of={loaded.notices} />
      </Sheet>
    );
  const { product, seo, parent, structured } = loaded;
  return (
    <>
      <Seo {...seo} type="product" />
      <Breadcrumb title={product.name} parents={[parent]} />
      <ProductPage product={product} />
      {structured.map((data, index) => (
        <JsonLd key={index} data={data} />
      ))}
    </>
  );
}
