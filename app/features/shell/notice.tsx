import { useT } from "#app/routing/messages.tsx";

/** Where the site's script says that something is slow or has failed. */
export function Notice() {
  const t = useT();
  return (
    <p
      id="notice"
      className="loading"
      role="alert"
      data-loading={t("shell.loading")}
      data-offline={t("shell.offline")}
      data-failed={t("shell.errorText")}
      dangerouslySetInnerHTML={{ __html: "" }}
    />
  );
}
