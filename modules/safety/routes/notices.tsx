import { CodePage } from "offizin/page";
import { load, messagesFor, readSite, storedPage } from "offizin/server";
import { useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { SafetyNotices } from "../ui/notices.tsx";
export const loader = load(async (request) => {
  const site = await readSite(request.context);
  return {
    messages: messagesFor(request.locale, "warnings", "buying"),
    page: await storedPage(request, site, request.t("shell.safetyNotices"), request.t("warnings.description")),
    notices: site.warnings,
  };
});

export default function NoticeList() {
  const t = useT();
  const { page, notices } = useLoaderData<typeof loader>();
  return (
    <CodePage page={page}>
      <div className="safety-page listing wrap">
        <p className="lead">{t(notices.length > 0 ? "warnings.lead" : "warnings.none")}</p>
        <SafetyNotices of={notices} named />
      </div>
    </CodePage>
  );
}
