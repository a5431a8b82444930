import type { ReactNode } from "react";
import { useParams } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { Link } from "#app/ui/link.tsx";
import { mediaLink } from "#domain/pictures.ts";
import type { ChangeView } from "#worker/services/releases/changes.ts";
import { ActionButton } from "../back-office/action-button.tsx";
import { Badge, Panel } from "../back-office/screen.tsx";
import { SideBySide } from "../editing/side-by-side.tsx";

/** A file that is replaced keeps its address. */
function ReplacedFile({ id }: { id: string }) {
  const t = useT();

  const release = useParams().id ?? "";
  return (
    <p className="actions">
      <a href={mediaLink(id)} target="_blank">
        {t("office.releases.publishedFile")}
      </a>
      <a href={`${mediaLink(id)}?release=${release}`} target="_blank">
        {t("office.releases.fileInRelease")}
      </a>
    </p>
  );
}

/** One change of a release, with what stands against it. */
export function ChangePanel({ change, children }: { change: ChangeView; children: ReactNode }) {
  const t = useT();
  const { type, id, title, href, action, differences, conflicts, problems, note, untranslated, base, mayWrite } =
    change;
  const kind = action === "publish" ? change.isNew && t("office.releases.isNew") : t("office.releases.withdrawal");
  return (
    <Panel className="release-change">
      <header>
        <h3>{href ? <Link href={href}>{title}</Link> : title}</h3>
        {kind && <Badge state={action === "publish" ? "add" : "refuse"}>{kind}</Badge>}
        {mayWrite && (
          <ActionButton
            intent="remove"
            fields={{ type, id }}
            className="link"
            question={t("office.releases.confirmRemove")}
          >
            {t("office.releases.remove")}
          </ActionButton>
        )}
      </header>
      {(conflicts.length > 0 || change.isWithdrawn) && (
        <div className="note bad stack">
          <strong>{t(change.isWithdrawn ? "office.releases.withdrawnSince" : "office.releases.conflict")}</strong>
          {conflicts.length > 0 && (
            <SideBySide
              of={conflicts}
              headings={[t("office.releases.publishedSince"), t("office.releases.inThisRelease")]}
            />
          )}
          {mayWrite && (
            <div className="actions">
              <ActionButton intent="resolve" fields={{ type, id, base, side: "mine" }}>
                {t("office.releases.keepMine")}
              </ActionButton>
              {href && !change.isWithdrawn && (
                <ActionButton intent="edit" fields={{ href }}>
                  {t("office.releases.editBoth")}
                </ActionButton>
              )}
              {!change.isWithdrawn && (
                <ActionButton intent="resolve" fields={{ type, id, base, side: "theirs" }}>
                  {t("office.releases.keepPublished")}
                </ActionButton>
              )}
            </div>
          )}
        </div>
      )}
      {problems.length > 0 && <p className="note bad">{problems.join(" ")}</p>}
      {note && (
        <p className="note">
          <strong>{t("office.releases.finding")}</strong> {note}
        </p>
      )}
      {change.sinceReview &&
        (change.sinceReview.length > 0 ? (
          <div className="note stack">
            <strong>{t("office.releases.sinceReview")}</strong>
            <SideBySide
              of={change.sinceReview}
              files={change.files}
              headings={[t("office.releases.asReviewed"), t("office.releases.after")]}
            />
          </div>
        ) : (
          <p className="small">{t("office.releases.sameAsReviewed")}</p>
        ))}
      {type === "media" && action === "publish" && !change.isNew && <ReplacedFile id={id} />}
      {!!differences?.length && (
        <SideBySide
          of={differences}
          files={change.files}
          headings={[t("office.releases.before"), t("office.releases.after")]}
        />
      )}
      {children}
      {!differences && <p className="small">{t("office.releases.notForYou")}</p>}
      {untranslated.length > 0 && (
        <p className="small">{t("office.releases.untranslated", { locales: untranslated.join(", ") })}</p>
      )}
    </Panel>
  );
}
