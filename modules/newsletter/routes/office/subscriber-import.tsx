import { pathTo } from "offizin";
import { act, load, runImport } from "offizin/server";
import { ImportScreen, Input, LocaleChoice, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { IMPORTED_COLUMNS, importSubscribers } from "../../services/spreadsheet.ts";

export const loader = load(({ locale, t }) => ({
  list: { label: t("office.subscribers.subscribers"), href: pathTo("office/subscribers", locale) },
  template: pathTo("office/subscriber-export", locale, { query: { format: "xlsx" } }),
  offered: IMPORTED_COLUMNS,
}));

export const action = act(({ context }, submission) =>
  runImport(submission, (upload, options) =>
    importSubscribers(context, upload, { ...options, source: submission.text("source") }),
  ),
);

export { keepTyping as clientAction } from "offizin/ui";

export default function SubscriberImport() {
  const t = useT();
  return (
    <ImportScreen {...useLoaderData<typeof loader>()}>
      <LocaleChoice label={t("office.import.subscribersLocale")} />
      <Input name="source" label={t("office.import.consentSource")} hint={t("office.import.consentSourceHint")} />
    </ImportScreen>
  );
}
