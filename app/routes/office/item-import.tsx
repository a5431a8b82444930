import { useLoaderData } from "react-router";
import { ImportScreen } from "#app/features/spreadsheets/import-screen.tsx";
import { act, load } from "#app/routing/handlers.server.ts";
import { runImport } from "#app/routing/sheets.server.ts";
import { pathTo } from "#domain/addresses/paths.ts";
import { type TypeName, contentType } from "#domain/content-types/index.ts";
import { listPath } from "#domain/content/screens.ts";
import { requirePermission } from "#domain/permissions.ts";
import { screensOf } from "#worker/services/content/item-screens.ts";
import { sheetType } from "#worker/services/spreadsheets/item-export.ts";
import { importItems } from "#worker/services/spreadsheets/item-import.ts";
import { itemLayout } from "#worker/services/spreadsheets/item-rows.ts";

const importerOf = async (type: TypeName) => (await screensOf(type)).find(({ importer }) => importer)?.importer;

export const loader = load(async ({ context, id, viewer, locale, t }) => {
  const type = sheetType(id);
  const { plural, writers } = contentType(type);
  requirePermission(viewer, writers);
  return {
    list: { label: t(plural), href: listPath(type, locale) },
    template: pathTo("office/item-export", locale, { id, query: { format: "xlsx" } }),
    offered: itemLayout(context, type).offered.map(([column]) => column),
    lead: (await importerOf(type))?.lead,
  };
});

export const action = act(({ context, id }, submission) =>
  runImport(submission, async (upload, options) => {
    const importer = await importerOf(sheetType(id));
    if (importer && (await importer.recognises(upload))) return importer.run(context, upload, options);
    return importItems(context, id, upload, { apply: options.apply, reason: submission.text("reason") });
  }),
);

export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

export default function ItemImport() {
  return <ImportScreen {...useLoaderData<typeof loader>()} isContent />;
}
