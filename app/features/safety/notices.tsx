import { useT } from "#app/routing/messages.tsx";
import { Icon } from "#app/ui/icons.tsx";
import { PageLink } from "#app/ui/link.tsx";
import { Sheet } from "#app/ui/sheet.tsx";
import { noticePackLabel } from "#domain/pack-label.ts";
import type { SafetyNotice } from "#domain/view/safety.ts";

/** `named` is for a page that is not about one product. */
export function SafetyNotices({
  of: notices,
  heading: Heading = "h2",
  named,
}: {
  of: SafetyNotice[];
  heading?: "h2" | "h4";
  named?: boolean;
}) {
  const t = useT();
  return notices.map(({ id, product, name, day, text, lang, packs, batches, file, stopOrders }) => (
    <div key={id} id={named ? id : undefined} className="safety-notice">
      <Heading>
        <Icon name="warning" /> {named ? name : t("shell.safetyNotice")}
      </Heading>
      <p className="small">{day}</p>
      {packs.length + batches.length > 0 && (
        <dl>
          {packs.length > 0 && (
            <div>
              <dt>{t("safety.packs")}</dt>
              <dd>{packs.map((pack) => noticePackLabel(pack, t)).join(", ")}</dd>
            </div>
          )}
          {batches.length > 0 && (
            <div>
              <dt>{t("safety.batches")}</dt>
              <dd>{batches.join(", ")}</dd>
            </div>
          )}
        </dl>
      )}
      <p className="lines" lang={lang}>
        {text}
      </p>
      {stopOrders && (
        <p>
          <strong>{t(packs.length > 0 ? "safety.packsStopped" : "safety.allStopped")}</strong>
        </p>
      )}
      <p className="actions">
        {file && <a href={file.link}>{t("safety.pdf")}</a>}
        <PageLink to="safety/report" params={{ query: { product } }}>
          {t("shell.reportSideEffect")}
        </PageLink>
      </p>
    </div>
  ));
}

/** A product that the site no longer shows is still warned of at its address. */
export function WithdrawnProduct({ notices }: { notices: SafetyNotice[] }) {
  const t = useT();
  return (
    <Sheet title={notices[0]?.name ?? ""} lead={t("safety.withdrawn")} isHidden>
      <SafetyNotices of={notices} />
    </Sheet>
  );
}
