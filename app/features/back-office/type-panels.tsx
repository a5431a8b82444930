import type { ComponentProps, ComponentType, ReactNode } from "react";
import { useT } from "#app/routing/messages.tsx";
import { PageLink } from "#app/ui/link.tsx";
import type { Data, TypeName } from "#domain/content-types/index.ts";
import { STATUSES } from "#domain/content-types/product.ts";
import type { Market } from "#domain/locales.ts";
import { MARKET_NAMES } from "#domain/markets/names.ts";
import type { Message } from "#domain/messages.ts";
import type { ItemLink } from "#worker/services/content/titles.ts";
import type { documentCodes } from "#worker/services/safety/documents.ts";
import { Checkbox, Select } from "../forms/fields.tsx";
import { Submit, useFormState } from "../forms/form.tsx";
import { HandOverExample } from "./hand-over-example.tsx";
import { FilePanel, UploadPanel } from "./media-panels.tsx";
import { QrCode } from "./qr-code.tsx";
import { Places } from "./screen.tsx";
import { TrackingPanel } from "./tracking-panel.tsx";

// What the screens of a few content types show besides the list and the form that every type gets.

/** Read for an item's screen, if its type has a loader here. */
export interface PanelData {
  statistics?: ComponentProps<typeof TrackingPanel>;
  documents?: Awaited<ReturnType<typeof documentCodes>>;
  objected?: { places: ItemLink[]; isPartial: boolean };
  /** How many people have a seat at this event or wait for one. */
  bookings?: number;
}

interface Panels<Name extends TypeName> {
  aboveList?: ComponentType;
  /** A further step for the items that are ticked in the list. `done` is how many it has just changed. */
  forSelection?: ComponentType<{ done: number | undefined }>;
  aboveForm?(props: PanelData & { id: string; data: Data<Name>; mayWrite: boolean; isLive: boolean }): ReactNode;
  /** Follows the typing. */
  inForm?(data: Data<Name>, id: string): ReactNode;
}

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

function NoticeNote({ id, offersMail }: { id: string; offersMail: boolean }) {
  const t = useT();
  return (
    <div className="note actions">
      {t("office.notices.goesLiveAtOnce")}
      {offersMail && (
        <PageLink to="office/notice-mailing" params={{ id }} className="button quiet">
          {t("office.notices.mail")}
        </PageLink>
      )}
    </div>
  );
}

function BookingsNote({ count }: { count: number }) {
  const t = useT();
  return count > 0 && <p className="note">{t("office.bookings.held", { count })}</p>;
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
        <Select name="market" label={t("office.items.statusMarket")} options={named(MARKET_NAMES)} />
        <Select name="status" label={t("fields.status")} options={named(STATUSES)} />
        <Submit className="button quiet" name="step" value="status">
          {t("office.items.saveStatus")}
        </Submit>
        {done !== undefined && <span role="status">{t("office.items.statusGiven", { count: done })}</span>}
      </div>
    </details>
  );
}

function PastDateQuestion() {
  const t = useT();
  return (
    useFormState().failure?.fields.pastDate && (
      <Checkbox name="confirmed" value="pastDate" label={t("office.bookings.confirmPast")} />
    )
  );
}

const PANELS: { [Name in TypeName]?: Panels<Name> } = {
  media: {
    aboveList: UploadPanel,
    aboveForm: ({ id, data, mayWrite }) => <FilePanel id={id} media={data} mayWrite={mayWrite} />,
  },
  trackingLink: { aboveForm: ({ statistics }) => statistics && <TrackingPanel {...statistics} /> },
  product: {
    forSelection: StatusChoice,
    aboveForm: ({ id, documents }) => <DocumentCodes id={id} documents={documents} />,
  },
  safetyNotice: { aboveForm: ({ id, mayWrite, isLive }) => <NoticeNote id={id} offersMail={mayWrite && isLive} /> },
  information: {
    aboveForm: ({ bookings = 0 }) => <BookingsNote count={bookings} />,
    inForm: () => <PastDateQuestion />,
  },
  market: { inForm: (market, id) => <HandOverExample id={id as Market} market={market} /> },
  rules: { aboveForm: ({ objected }) => <Objected products={objected} /> },
  wording: { aboveForm: ({ objected }) => <Objected products={objected} /> },
};

export const panelsOf = <Name extends TypeName>(type: Name): Panels<Name> => PANELS[type] ?? {};
