import { pathTo } from "offizin";
import { act, load, runImport } from "offizin/server";
import { Checkbox, ImportScreen, LocaleChoice, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { IMPORTED_COLUMNS, importStockists } from "../../services/import.ts";

export const loader = load(({ locale, t }) => ({
  list: { label: t("menu.stockists"), href: pathTo("office/stockists", locale) },
  template: pathTo("office/stockist-export", locale, { query: { format: "xlsx" } }),
  offered: IMPORTED_COLUMNS,
}));

export const action = act(({ context }, submission) =>
  runImport(submission, (upload, options) =>
    importStockists(context, upload, { ...options, replaces: submission.text("replaces") !== "" }),
  ),
);
export { keepTyping as clientAction } from "offizin/ui";

export default function StockistImport() {
  const t = useT();
  return (
    <ImportScreen {...useLoaderData<typeof loader>()}>
      <LocaleChoice label={t("office.stockists.country")} />
      <Checkbox name="replaces" label={t("office.stockists.replaces")} />
    </ImportScreen>
  );
}
