import type { ReactNode } from "react";
import type { ProductSheet } from "../../../worker/domain/view/product-sheet.ts";
import { useWords } from "../../i18n/words.ts";
import { Image } from "../../ui/image.tsx";
import { PageLink } from "../../ui/link.tsx";
import { Prose } from "../../ui/prose.tsx";
import { OrderForm, usePackLabel } from "../basket/order-form.tsx";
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

function Packs({ packs, numberName }: ProductSheet) {
  const words = useWords("product");
  const labelOf = usePackLabel();
  const numbers = numberName === "PZN" ? words.pzn : numberName || words.articleNumber;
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

export function ProductPage({ product }: { product: ProductSheet }) {
  const words = useWords("product");
  const { texts, status, indications, composition, faq, linked, compulsoryText } = product;
  const isInShop = product.packs.some(({ channel }) => channel === "shop");
  const source = status !== "goods" ? words.sourcePharmacy : isInShop ? words.sourceShop : words.sourceOther;

  return (
    <article className="product wrap">
      <div className="product-top">
        <div className="frame plate">
          <Image picture={product.image} first />
        </div>
        <div>
          <p className="eyebrow">{[product.form, words[status]].filter(Boolean).join(" · ")}</p>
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
        <Fact title={words.professionalInfo}>
          <Prose {...texts.professionalInfo} className="note" />
        </Fact>
      )}
      {indications.length > 0 && (
        <Fact title={words.indications}>
          <ul className="tags">
            {indications.map(({ id, name }) => (
              <li key={id}>
                <PageLink to={`arzneimittel?indication=${id}`}>{name}</PageLink>
              </li>
            ))}
          </ul>
        </Fact>
      )}
      {composition.length > 0 && (
        <Fact title={words.ingredients}>
          <Plates ingredients={composition} />
        </Fact>
      )}
      {(["forWhom", "dosage", "intake", "particularities"] as const).map(
        (name) =>
          texts[name] && (
            <Fact key={name} title={words[name]}>
              <Prose {...texts[name]} />
            </Fact>
          ),
      )}
      <Fact title={words.packs}>
        <Packs {...product} />
      </Fact>
      <Fact title={words.source}>
        <p>
          {source} <PageLink to="kontakt">{words.contact}</PageLink>
        </p>
      </Fact>
      {faq.length > 0 && (
        <Fact title={words.faq}>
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
        <Fact title={words.compulsoryText}>
          <p className="compulsory" lang={compulsoryText.lang}>
            {compulsoryText.text}
          </p>
        </Fact>
      )}
      {linked.length > 0 && (
        <section className="related screen-only">
          <h2>{words.linked}</h2>
          <ProductGrid products={linked} />
        </section>
      )}
    </article>
  );
}
