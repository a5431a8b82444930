import { useLoaderData } from "react-router";
import { inLocale, routePath } from "#domain/addresses/paths.ts";
import { own } from "#domain/collections.ts";
import { found } from "#domain/errors.ts";
import { excerpt, plainText } from "#domain/html.ts";
import { productDetails } from "#domain/view/product-details.ts";
import { noticesOf } from "#domain/view/safety.ts";
import { messagesFor } from "#messages/index.ts";
import { readSite } from "#worker/services/site.ts";
import { ProductPage } from "../features/catalogue/product-page.tsx";
import { WithdrawnProduct } from "../features/safety/notices.tsx";
import { load } from "../routing/handlers.server.ts";
import { Breadcrumb, JsonLd, Seo } from "../ui/seo.tsx";

export const loader = load(async ({ context, locale, id, origin, path, t }) => {
  const site = await readSite(context);
  const messages = messagesFor(locale, "product", "buying", "safety");
  const notices = noticesOf(site, id);
  if (!own(site.products, id) && notices.length > 0) return { messages, notices };

  const view = found(own(site.products, id));
  const product = productDetails(site, view);
  const facts = `${product.name}, ${product.form}: ${product.composition.map(({ name }) => name).join(", ")}`;
  const description = excerpt(plainText(product.texts.description?.text ?? "") || facts);

  const offers = product.packs
    .filter(({ channel }) => channel === "shop")
    .map(({ price, variantId }) => ({
      "@type": "Offer",
      sku: variantId,
      price: ((price ?? 0) / 100).toFixed(2),
      priceCurrency: site.ordering.shop.currency,
      availability: "https://schema.org/InStock",
      url: origin + inLocale(locale, path),
    }));
  return {
    messages,
    product,
    description,
    locales: view.locales,
    parent:
      product.status === "goods"
        ? { title: t("catalogue.indexTitle"), path: routePath("product-index") }
        : { title: t("catalogue.title"), path: routePath("catalogue") },
    // Search engines take a product only with an offer.
    structured: offers.length > 0 && {
      "@type": "Product",
      name: product.name,
      description: [description, ...product.notices].join(" "),
      brand: { "@type": "Brand", name: site.brand.name },
      ...(product.image && { image: origin + product.image.src }),
      offers,
    },
  };
});

export default function Product() {
  const loaded = useLoaderData<typeof loader>();
  if (loaded.notices) return <WithdrawnProduct notices={loaded.notices} />;
  const { product, description, locales, parent, structured } = loaded;
  return (
    <>
      <Seo
        title={[product.name, product.form].filter(Boolean).join(" – ")}
        description={description}
        image={product.image?.src}
        type="product"
        locales={locales}
      />
      <Breadcrumb title={product.name} parents={[parent]} />
      <ProductPage product={product} />
      {structured && <JsonLd data={structured} />}
    </>
  );
}
