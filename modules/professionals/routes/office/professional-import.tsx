import { pathTo, PROFESSIONAL_COLUMNS } from "offizin";
import { act, load, runImport } from "offizin/server";
import { ImportScreen } from "offizin/ui";
import { useLoaderData } from "react-router";
import * as roster from "../../services/spreadsheet.ts";

export const loader = load(({ locale, t }) => ({
  list: { label: t("office.import.professionals"), href: pathTo("office/professionals", locale) },
  template: pathTo("office/professional-export", locale, { query: { format: "xlsx" } }),
  offered: PROFESSIONAL_COLUMNS,
}));

export const action = act(({ context }, submission) =>
  runImport(submission, (upload, options) => roster.importAll(context, upload, options)),
);

export { keepTyping as clientAction } from "offizin/ui";

export default function ProfessionalImport() {
  return <ImportScreen {...useLoaderData<typeof loader>()} />;
}
