import { marketOf } from "offizin";
import {
  EditableItem,
  Field,
  FieldSections,
  OptionalLink,
  PageLink,
  Prose,
  ShownElsewhere,
  Slot,
  themed,
  useLocale,
  usePathTo,
  useT,
} from "offizin/ui";
import { type ComponentProps, type ReactNode, use } from "react";
import orderForms from "#site/slots/order-form.ts";
import patientLinks from "#site/slots/patient-links.ts";
import ownPage from "#site/theme/product-page.ts";
import type { ProductDocument } from "../domain/documents.ts";
import type { ProductDetails } from "../domain/product-details.ts";
import { Notices } from "./notices.tsx";
import { usePackLabel } from "./pack-label.ts";
import { Plates } from "./plates.tsx";
import { ProductGrid } from "./product-grid.tsx";
import { ProductPictures } from "./product-pictures.tsx";
import { Warnings } from "./warnings.tsx";

/** `field` is the product's field that it shows. */
function Fact({
  title,
  field,
  children,
}: {
  title: string;
  field?: ComponentProps<typeof Field>["name"];
  children: ReactNode;
}) {
  return (
    <section className="fact">
      <h2>{title}</h2>
      <div>{field ? <Field name={field}>{children}</Field> : children}</div>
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

/** A document's lasting address gives today's file, so a record links to the file itself. */
function useDocumentLink(id: string) {
  const hrefOf = usePathTo();
  const isRecord = use(ShownElsewhere);
  return ({ kind, link }: Pick<ProductDocument, "kind" | "link">) => (isRecord ? link : hrefOf(kind, { id }));
}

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
  const { texts, outdated, status, indications, composition, faq, linked, documents } = product;
  const documentLink = useDocumentLink(product.id);
  const leaflet = documents.find(({ kind }) => kind === "leaflet");
  const market = marketOf(useLocale());
  const isInShop = product.packs.some(({ channel }) => channel === "shop");
  const source =
    status !== "goods" ? t("product.sourcePharmacy") : isInShop ? t("product.sourceShop") : t("product.sourceOther");

  return (
    <article className="product wrap">
      <div className="product-top">
        <ProductPictures pictures={[product.image ?? [], product.morePictures].flat()} />
        <div>
          <p className="eyebrow">{[product.form, t(`product.${status}`)].filter(Boolean).join(" · ")}</p>
          <Field name="name">
            <h1>{product.name}</h1>
          </Field>
          {product.header && (
            <Field name="header">
              <p className="lead" lang={product.lang}>
                {product.header}
              </p>
            </Field>
          )}
          {!isThemed && <Warnings of={product.warnings} />}
          {texts.description && (
            <Field name="description">
              <Prose {...texts.description} />
            </Field>
          )}
          <Slot key={product.id} parts={orderForms} offer={product} />
          {!isThemed && <Notices of={[product]} />}
        </div>
      </div>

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
        <Fact title={t("product.ingredients")} field="composition">
          <Plates ingredients={composition} />
        </Fact>
      )}
      {(["forWhom", "dosage", "intake", "particularities"] as const).map(
        (name) =>
          (texts[name] ?? outdated.includes(name)) && (
            <Fact key={name} title={t(`product.${name}`)} field={name}>
              {texts[name] ? (
                <Prose {...texts[name]} />
              ) : (
                <p>
                  {t("product.beingRevised")}{" "}
                  {leaflet && (
                    <a href={documentLink(leaflet)} hrefLang={leaflet.lang}>
                      {t("warnings.leaflet")} (PDF)
                    </a>
                  )}
                </p>
              )}
            </Fact>
          ),
      )}
      <FieldSections of={product.fields} className="fact" />
      <Fact title={t("product.packs")} field={`markets.${market}.packs`}>
        <Packs {...product} />
      </Fact>
      {(status !== "goods" || documents.length > 0) && (
        <Fact title={t("warnings.title")}>
          <ul className="pack-list">
            {documents.map(({ kind, day, lang, link }) => (
              <li key={kind}>
                <a href={documentLink({ kind, link })} hrefLang={lang}>
                  {t(`warnings.${kind}`)} (PDF)
                </a>
                <span>{t("warnings.asOf", { day })}</span>
              </li>
            ))}
            <Slot parts={patientLinks} product={product.id} />
          </ul>
        </Fact>
      )}
      <Fact title={t("product.source")}>
        <p>
          {source} <OptionalLink to="contact">{t("product.contact")}</OptionalLink>
        </p>
      </Fact>
      {faq.length > 0 && (
        <Fact title={t("product.faq")} field="faq">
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
