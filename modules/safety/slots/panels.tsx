import { PageLink, type PanelsByType, useT } from "offizin/ui";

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

export default {
  safetyNotice: { aboveForm: ({ id, mayWrite, isLive }) => <NoticeNote id={id} offersMail={mayWrite && isLive} /> },
} satisfies PanelsByType;
