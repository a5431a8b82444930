import { marketOf } from "offizin";
import {
  Field,
  Image,
  OptionalLink,
  PageLink,
  Prose,
  ShownElsewhere,
  Slot,
  useLocale,
  usePathTo,
  useT,
} from "offizin/ui";
import { type ComponentProps, type ReactNode, use } from "react";
import patientLinks from "#site/slots/patient-links.ts";
import type { ProductDocument } from "../domain/documents.ts";
import type { ProductDetails } from "../domain/product-details.ts";
import { usePackLabel } from "./pack-label.ts";

/** `field` is the product's field that it shows. */
export function Fact({
  id,
  title,
  field,
  children,
}: {
  id?: string | undefined;
  title: string;
  field?: ComponentProps<typeof Field>["name"];
  children: ReactNode;
}) {
  return (
    <section id={id} className="fact">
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
          {pack.articleNumber && <span>{`${numbers} ${pack.articleNumber}`}</span>}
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

const DIRECTIONS = ["dosage", "intake", "forWhom", "particularities"] as const;

export const hasDirections = ({ texts, outdated }: ProductDetails): boolean =>
  Boolean(texts.use) || DIRECTIONS.some((name) => texts[name] ?? outdated.includes(name));

/** A medicine has a dose and is taken. Goods are used, so those two texts stand under that one heading. */
export function Directions(product: ProductDetails) {
  const t = useT();
  const { texts, outdated, status, documents } = product;
  const documentLink = useDocumentLink(product.id);
  const leaflet = documents.find(({ kind }) => kind === "leaflet");
  const isGiven = (name: (typeof DIRECTIONS)[number] | "use") => Boolean(texts[name]) || outdated.includes(name);
  const textOf = (name: (typeof DIRECTIONS)[number] | "use") => (
    <Field key={name} name={name}>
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
    </Field>
  );
  const groups =
    status === "goods"
      ? ([
          ["product.use", "use", "dosage", "intake"],
          ["product.forWhom", "forWhom"],
          ["product.goodToKnow", "particularities"],
        ] as const)
      : DIRECTIONS.map((name) => [`product.${name}`, name] as const);
  return (
    <div id="use" className="fact-cards">
      {groups.map(
        ([title, ...names]) =>
          names.some(isGiven) && (
            <Fact key={title} title={t(title)}>
              {names.filter(isGiven).map(textOf)}
            </Fact>
          ),
      )}
    </div>
  );
}

/** Each leads to the other goods that have it. */
export function Traits({ goods }: ProductDetails) {
  const traits = (["line", "skinType", "seal"] as const).flatMap((facet) =>
    (goods?.[facet] ?? []).map((one) => ({ ...one, facet })),
  );
  return (
    traits.length > 0 && (
      <ul className="tags traits">
        {traits.map(({ id, name, image, facet }) => (
          <li key={id}>
            <PageLink to="catalogue" params={{ query: { kind: "goods", [facet]: id } }}>
              <Image picture={image} sizes="2rem" decorative />
              {name}
            </PageLink>
          </li>
        ))}
      </ul>
    )
  );
}

/** What fills the room beside the picture where a market allows facts only. */
export function FactSheet(product: ProductDetails) {
  const t = useT();
  const labelOf = usePackLabel();
  const facts = [
    [t("product.form"), product.form],
    [t("product.ingredients"), product.composition.map(({ name, amount }) => `${name} ${amount}`.trim()).join("\n")],
    [t("product.packs"), product.packs.map(labelOf).join(", ")],
  ];
  return (
    <dl className="fact-sheet lines">
      {facts.map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** Packs, documents, and where to get it. */
export function Supply(product: ProductDetails) {
  const t = useT();
  const { status, documents, hasStockists } = product;
  const documentLink = useDocumentLink(product.id);
  const market = marketOf(useLocale());
  const isInShop = product.packs.some(({ channel }) => channel === "shop");
  const isStopped = product.packs.length > 0 && product.packs.every((pack) => pack.isStopped);
  const source =
    status !== "goods" ? t("product.sourcePharmacy") : isInShop ? t("product.sourceShop") : t("product.sourceOther");
  return (
    <div id="buy" className="fact-cards tinted">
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
          {`${isStopped ? t("product.sourceStopped") : source} `}
          {hasStockists && !isStopped ? (
            <OptionalLink to="stockists">{t("product.findStockist")}</OptionalLink>
          ) : (
            <OptionalLink to="contact">{t("product.contact")}</OptionalLink>
          )}
        </p>
      </Fact>
    </div>
  );
}
