import { Icon, PageLink, useT } from "offizin/ui";
import { noticePackLabel } from "#modules/catalogue/exports.ts";
import type { SafetyNotice } from "../domain/notices.ts";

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
        <Icon name="warning" /> {named ? name : t("shell.productWarning")}
      </Heading>
      <p className="small">{day}</p>
      {packs.length + batches.length > 0 && (
        <dl>
          {packs.length > 0 && (
            <div>
              <dt>{t("warnings.packs")}</dt>
              <dd>{packs.map((pack) => noticePackLabel(pack, t)).join(", ")}</dd>
            </div>
          )}
          {batches.length > 0 && (
            <div>
              <dt>{t("warnings.batches")}</dt>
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
          <strong>{t(packs.length > 0 ? "warnings.packsStopped" : "warnings.allStopped")}</strong>
        </p>
      )}
      <p className="actions">
        {file && <a href={file.link}>{t("warnings.pdf")}</a>}
        <PageLink to="safety/report" params={{ query: { product } }}>
          {t("shell.reportSideEffect")}
        </PageLink>
      </p>
    </div>
  ));
}
