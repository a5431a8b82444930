import { marketOf, withUnbrokenNumbers } from "offizin";
import { EditableItem, Field, FieldSections, Image, PageLink, Prose, Slot, themed, useLocale, useT } from "offizin/ui";
import orderForms from "#site/slots/order-form.ts";
import ownPage from "#site/theme/product-page.ts";
import type { ProductDetails } from "../domain/product-details.ts";
import { Notices } from "./notices.tsx";
import { Plates } from "./plates.tsx";
import { Directions, Fact, FactSheet, Supply, Traits, hasDirections } from "./product-facts.tsx";
import { ProductGrid } from "./product-grid.tsx";
import { ProductPictures } from "./product-pictures.tsx";
import { Warnings } from "./warnings.tsx";

/** Warnings, notices and the compulsory text then stand around the page, so that no theme can lose them. */
const isThemed = Boolean(ownPage);

function CompulsoryText({ product: { compulsoryText } }: { product: ProductDetails }) {
  const t = useT();
  const market = marketOf(useLocale());
  return (
    compulsoryText.text && (
      <Fact title={t("product.compulsoryText")} field={`markets.${market}.compulsoryText`}>
        <p className="compulsory">{compulsoryText.text}</p>
      </Fact>
    )
  );
}

function OurPage({ product }: { product: ProductDetails }) {
  const t = useT();
  const { texts, status, indications, composition, faq, linked, goods, sections } = product;
  const market = marketOf(useLocale());
  const jumps = [
    ["contents", "product.ingredients", composition.length > 0 || goods?.inci],
    ["use", "product.use", hasDirections(product)],
    ["buy", "product.source", true],
    ["faq", "product.faq", faq.length > 0],
  ] as const;

  return (
    <article className="product wrap">
      <div className="product-top">
        <ProductPictures pictures={[product.image ?? [], product.morePictures].flat()} />
        <div>
          <p className="eyebrow">{[product.form, t(`product.${status}`)].filter(Boolean).join(" · ")}</p>
          <Field name="name">
            <h1>{withUnbrokenNumbers(product.name)}</h1>
          </Field>
          {product.header && (
            <Field name="header">
              <p className="lead" lang={product.lang}>
                {product.header}
              </p>
            </Field>
          )}
          {!isThemed && <Warnings of={product.warnings} />}
          {texts.description ? (
            <Field name="description">
              <Prose {...texts.description} />
            </Field>
          ) : (
            <FactSheet {...product} />
          )}
          <Traits {...product} />
          <Slot key={product.id} parts={orderForms} offer={product} />
          {!isThemed && <Notices of={[product]} />}
        </div>
      </div>

      <nav className="jumps screen-only" aria-label={t("product.onThisPage")}>
        {jumps.map(
          ([id, label, isThere]) =>
            isThere && (
              <a key={id} href={`#${id}`}>
                {t(label)}
              </a>
            ),
        )}
      </nav>
      {texts.professionalInfo && (
        <Fact title={t("product.professionalInfo")} field="professionalInfo">
          <Prose {...texts.professionalInfo} className="note" />
        </Fact>
      )}
      {indications.length > 0 && (
        <Fact title={t("product.indications")} field={`markets.${market}.indications`}>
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
        <Fact id="contents" title={t("product.ingredients")} field="composition">
          <Plates ingredients={composition} />
        </Fact>
      )}
      {goods?.inci && (
        <Fact id={composition.length > 0 ? undefined : "contents"} title={t("product.inci")} field="inci">
          <p className="compulsory" translate="no">
            {goods.inci}
          </p>
        </Fact>
      )}
      {hasDirections(product) && <Directions {...product} />}
      <FieldSections of={product.fields} className="fact" />
      <Supply {...product} />
      {sections.length > 0 && (
        <Field name="sections">
          {sections.map(({ heading, text, image }, index) => (
            <section key={index} className="product-section">
              {image && (
                <div className="frame">
                  <Image picture={image} />
                </div>
              )}
              <div className="stack">
                <h2>{heading}</h2>
                <Prose {...text} />
              </div>
            </section>
          ))}
        </Field>
      )}
      {faq.length > 0 && (
        <Fact id="faq" title={t("product.faq")} field="faq">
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
      {!isThemed && <CompulsoryText product={product} />}
      {linked.length > 0 && (
        <section className="related screen-only">
          <Field name="linked">
            <h2>{t("product.linked")}</h2>
          </Field>
          <ProductGrid products={linked} />
        </section>
      )}
    </article>
  );
}

export function ProductPage({ product }: { product: ProductDetails }) {
  return (
    <EditableItem type="product" id={product.id}>
      {isThemed && (
        <div className="wrap product-warnings">
          <Warnings of={product.warnings} />
        </div>
      )}
      {themed(ownPage, { product }, <OurPage product={product} />)}
      {isThemed && (
        <div className="product wrap product-notices">
          <Notices of={[product]} />
          <CompulsoryText product={product} />
        </div>
      )}
    </EditableItem>
  );
}
