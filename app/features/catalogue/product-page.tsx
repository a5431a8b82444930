import type { ReactNode } from "react";
import { useT } from "#app/routing/messages.tsx";
import { Image } from "#app/ui/image.tsx";
import { PageLink } from "#app/ui/link.tsx";
import { Prose } from "#app/ui/prose.tsx";
import type { ProductDetails } from "#domain/view/product-details.ts";
import { OrderForm } from "../basket/order-form.tsx";
import { usePackLabel } from "../basket/packs.tsx";
import { Plates } from "../lexicon/plates.tsx";
import { Notices } from "./notices.tsx";
import { ProductGrid } from "./product-grid.tsx";

function Fact({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="fact">
      <h2>{title}</h2>
      <div>{children}</div>
    </section>
  );
}

function Packs({ packs, numberName }: ProductDetails) {
  const t = useT();
  const labelOf = usePackLabel();
  const numbers = numberName === "PZN" ? t("product.pzn") : numberName || t("product.articleNumber");
  return (
    <ul className="pack-list">
      {packs.map((pack, index) => (
        <li key={index}>
          <strong>{labelOf(pack)}</strong>
          {pack.articleNumber && (
            <span>
              {numbers} {pack.articleNumber}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}

export function ProductPage({ product }: { product: ProductDetails }) {
  const t = useT();
  const { texts, status, indications, composition, faq, linked, compulsoryText } = product;
  const isInShop = product.packs.some(({ channel }) => channel === "shop");
  const source =
    status !== "goods" ? t("product.sourcePharmacy") : isInShop ? t("product.sourceShop") : t("product.sourceOther");

  return (
    <article className="product wrap">
      <div className="product-top">
        <div className="frame plate">
          <Image picture={product.image} first />
        </div>
        <div>
          <p className="eyebrow">{[product.form, t(`product.${status}`)].filter(Boolean).join(" · ")}</p>
          <h1>{product.name}</h1>
          {product.header && (
            <p className="lead" lang={product.lang}>
              {product.header}
            </p>
          )}
          {texts.description && <Prose {...texts.description} />}
          <OrderForm key={product.id} offer={product} />
          <Notices of={[product]} />
        </div>
      </div>

      {texts.professionalInfo && (
        <Fact title={t("product.professionalInfo")}>
          <Prose {...texts.professionalInfo} className="note" />
        </Fact>
      )}
      {indications.length > 0 && (
        <Fact title={t("product.indications")}>
          <ul className="tags">
            {indications.map(({ id, name }) => (
              <li key={id}>
                <PageLink to="catalogue" params={{ query: { indication: id } }}>
                  {name}
                </PageLink>
              </li>
            ))}
          </ul>
        </Fact>
      )}
      {composition.length > 0 && (
        <Fact title={t("product.ingredients")}>
          <Plates ingredients={composition} />
        </Fact>
      )}
      {(["forWhom", "dosage", "intake", "particularities"] as const).map(
        (name) =>
          texts[name] && (
            <Fact key={name} title={t(`product.${name}`)}>
              <Prose {...texts[name]} />
            </Fact>
          ),
      )}
      <Fact title={t("product.packs")}>
        <Packs {...product} />
      </Fact>
      <Fact title={t("product.source")}>
        <p>
          {source} <PageLink to="contact">{t("product.contact")}</PageLink>
        </p>
      </Fact>
      {faq.length > 0 && (
        <Fact title={t("product.faq")}>
          <div className="questions">
            {faq.map(({ question, answer, lang }) => (
              <details key={question} lang={lang}>
                <summary>{question}</summary>
                <Prose text={answer} />
              </details>
            ))}
          </div>
        </Fact>
      )}
      {compulsoryText.text && (
        <Fact title={t("product.compulsoryText")}>
          <p className="compulsory" lang={compulsoryText.lang}>
            {compulsoryText.text}
          </p>
        </Fact>
      )}
      {linked.length > 0 && (
        <section className="related screen-only">
          <h2>{t("product.linked")}</h2>
          <ProductGrid products={linked} />
        </section>
      )}
    </article>
  );
}
