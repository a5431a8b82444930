import { PageLink, useT } from "offizin/ui";

export default function ReportInstead() {
  const t = useT();
  return (
    <p className="note">
      {t("contact.sideEffect")} <PageLink to="safety/report">{t("shell.reportSideEffect")}</PageLink>
    </p>
  );
}
