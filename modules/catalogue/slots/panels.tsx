import { type Market, MARKET_NAMES, type Message } from "offizin";
import type { PanelData } from "offizin/server";
import {
  ActiveFirstSelect,
  PageLink,
  type PanelsByType,
  Places,
  QrCode,
  Select,
  Submit,
  useRootData,
  useT,
} from "offizin/ui";
import { STATUSES } from "../domain/product.ts";
import { HandOverExample } from "../ui/hand-over-example.tsx";

function Objected({ products }: { products: PanelData["objected"] }) {
  const t = useT();
  return (
    !!products?.places.length && (
      <div className="note bad" role="status">
        <strong>{t("office.item.objectedProducts")}</strong>
        <Places of={products.places} isPartial={products.isPartial} />
      </div>
    )
  );
}

function DocumentCodes({ id, documents = [] }: Pick<PanelData, "documents"> & { id: string }) {
  const t = useT();
  return (
    documents.length > 0 && (
      <details className="panel">
        <summary>{t("office.item.documentCodes")}</summary>
        <p className="small">{t("office.item.documentCodesText")}</p>
        {documents.map(({ kind, locale, ...code }) => (
          <section key={code.address}>
            <h2>
              {t(`fields.${kind}`)} {locale}
            </h2>
            <QrCode name={`${id}-${kind}-${locale}`} {...code} />
          </section>
        ))}
      </details>
    )
  );
}

/** For the drafts from a shop's file, which knows no legal status. */
function StatusChoice({ done }: { done: number | undefined }) {
  const t = useT();
  const named = (labels: Record<string, Message>) =>
    Object.entries(labels).map(([id, label]) => ({ id, name: t(label) }));
  return (
    <details>
      <summary>{t("office.items.giveStatus")}</summary>
      <div className="actions">
        <ActiveFirstSelect name="market" label={t("office.items.statusMarket")} options={named(MARKET_NAMES)} />
        <Select name="status" label={t("fields.status")} options={named(STATUSES)} />
        <Submit className="button quiet" name="step" value="status">
          {t("office.items.saveStatus")}
        </Submit>
        {done !== undefined && <span role="status">{t("office.items.statusGiven", { count: done })}</span>}
      </div>
    </details>
  );
}

function PricesLink() {
  const t = useT();
  return (
    useRootData().staff?.editsContent && (
      <PageLink className="button quiet" to="office/prices">
        {t("office.prices.title")}
      </PageLink>
    )
  );
}

export default {
  product: {
    listActions: PricesLink,
    forSelection: StatusChoice,
    aboveForm: ({ id, documents }) => <DocumentCodes id={id} documents={documents} />,
  },
  market: { inForm: (market, id) => <HandOverExample id={id as Market} market={market} /> },
  rules: { aboveForm: ({ objected }) => <Objected products={objected} /> },
  wording: { aboveForm: ({ objected }) => <Objected products={objected} /> },
} satisfies PanelsByType;
