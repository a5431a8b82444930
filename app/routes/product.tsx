import { useLoaderData } from "react-router";
import { own } from "../../worker/domain/collections.ts";
import { excerpt, plainText } from "../../worker/domain/html.ts";
import { found } from "../../worker/domain/refusal.ts";
import { productSheet } from "../../worker/domain/view/product-sheet.ts";
import { ProductPage } from "../features/catalogue/product-page.tsx";
import { wordsFor } from "../i18n/messages.server.ts";
import { load } from "../routing/handlers.server.ts";
import { Breadcrumb, JsonLd, Seo } from "../ui/seo.tsx";

export const loader = load(async ({ services, locale, id, origin, path }) => {
  const core = await services.site.core();
  const view = found(own(core.products, id));
  const product = productSheet(core, view);
  const { catalogue, ...words } = wordsFor(locale, "product", "buying", "catalogue");
  const facts = `${product.name}, ${product.form}: ${product.composition.map(({ name }) => name).join(", ")}`;
  const description = excerpt(plainText(product.texts.description?.text ?? "") || facts);

  const offers = product.packs
    .filter(({ channel }) => channel === "shop")
    .map(({ price, variantId }) => ({
      "@type": "Offer",
      sku: variantId,
      price: ((price ?? 0) / 100).toFixed(2),
      priceCurrency: core.ordering.shop.currency,
      availability: "https://schema.org/InStock",
      url: `${origin}/${locale}/${path}`,
    }));
  return {
    words,
    product,
    description,
    locales: view.locales,
    parent:
      product.status === "goods"
        ? { title: catalogue.indexTitle, path: "produktsuche" }
        : { title: catalogue.title, path: "arzneimittel" },
    structured: {
      "@type": "Product",
      name: product.name,
      description: [description, ...product.notices].join(" "),
      brand: { "@type": "Brand", name: core.brand.name },
      ...(product.image && { image: origin + product.image.src }),
      ...(offers.length > 0 && { offers }),
    },
  };
});

export default function Product() {
  const { product, description, locales, parent, structured } = useLoaderData<typeof loader>();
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
      <JsonLd data={structured} />
    </>
  );
}
