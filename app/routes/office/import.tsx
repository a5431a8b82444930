import { type SyntheticEvent, useState } from "react";
import { useLoaderData } from "react-router";
import { Panel, Screen } from "#app/features/back-office/screen.tsx";
import { FileInput, Input, Select } from "#app/features/forms/fields.tsx";
import { Form, Submit } from "#app/features/forms/form.tsx";
import { useForm } from "#app/features/forms/use-form.ts";
import { ColumnMapping, MAPPING_FIELD } from "#app/features/spreadsheets/column-mapping.tsx";
import { Differences, SIDE_FIELD } from "#app/features/spreadsheets/differences.tsx";
import { ImportResults } from "#app/features/spreadsheets/import-results.tsx";
import { act, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { Done } from "#app/ui/done.tsx";
import { pathTo } from "#domain/addresses/paths.ts";
import { contentType } from "#domain/content-types/index.ts";
import { listPath } from "#domain/content/screens.ts";
import { DEFAULT_LOCALE, labelOf, LOCALES } from "#domain/locales.ts";
import { PROFESSIONAL_COLUMNS } from "#domain/people.ts";
import { requirePermission } from "#domain/permissions.ts";
import { sheetType } from "#worker/services/spreadsheets/item-export.ts";
import { importItems } from "#worker/services/spreadsheets/item-import.ts";
import { itemLayout } from "#worker/services/spreadsheets/item-rows.ts";
import * as roster from "#worker/services/spreadsheets/professionals.ts";
import { importShopify, isShopifyFile } from "#worker/services/spreadsheets/shopify-products.ts";
import { IMPORTED_COLUMNS, importSubscribers } from "#worker/services/spreadsheets/subscribers.ts";

export const loader = load(({ context, route, id, viewer, locale, t }) => {
  const query = { format: "xlsx" };
  if (route.name === "office/subscriber-import") {
    const list = { label: t("office.subscribers.subscribers"), href: pathTo("office/subscribers", locale) };
    const template = pathTo("office/subscriber-export", locale, { query });
    return { kind: "subscribers", list, template, offered: IMPORTED_COLUMNS };
  }
  if (!id) {
    const list = { label: t("office.import.professionals"), href: pathTo("office/professionals", locale) };
    const template = pathTo("office/professional-export", locale, { query });
    return { kind: "professionals", list, template, offered: PROFESSIONAL_COLUMNS };
  }
  const type = sheetType(id);
  const { plural, writers } = contentType(type);
  requirePermission(viewer, writers);
  return {
    kind: type === "product" ? "products" : "items",
    list: { label: t(plural), href: listPath(type, locale) },
    template: pathTo("office/item-export", locale, { id, query }),
    offered: itemLayout(context, type).offered.map(([column]) => column),
  };
});

const ROWS_SHOWN = 500;

export const action = act(async ({ context, route, id }, { values, text }) => {
  const apply = text("step") === "apply";
  const fieldsAfter = (prefix: string) =>
    Object.fromEntries(
      Object.keys(values)
        .filter((name) => name.startsWith(prefix))
        .map((name) => [name.slice(prefix.length), text(name)]),
    );
  const upload = { file: values.file, chosen: fieldsAfter(MAPPING_FIELD), sides: fieldsAfter(SIDE_FIELD) };
  const locale = LOCALES.find((one) => one === text("locale")) ?? DEFAULT_LOCALE;
  async function importFile() {
    if (route.name === "office/subscriber-import")
      return importSubscribers(context, upload, { apply, locale, source: text("source") });
    if (!id) return roster.importAll(context, upload, { apply });
    if (id === "product" && (await isShopifyFile(upload))) return importShopify(context, upload, { apply, locale });
    return importItems(context, id, upload, { apply, reason: text("reason") });
  }
  const { results, ...imported } = await importFile();
  const {
    refuse = [],
    add = [],
    change = [],
    same = [],
    skip = [],
  } = Object.groupBy(results, ({ outcome }) => outcome);
  return {
    ...imported,
    counts: { add: add.length, change: change.length, same: same.length, refuse: refuse.length, skip: skip.length },
    rows: [...refuse, ...skip, ...change, ...add].slice(0, ROWS_SHOWN),
    differing: [...refuse, ...change, ...same].filter(({ differences }) => differences?.length).slice(0, ROWS_SHOWN),
    hasDrafts: results.some(({ goesTo }) => goesTo === "draft"),
  };
});
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

export default function Import() {
  const t = useT();
  const { kind, list, template, offered } = useLoaderData<typeof loader>();
  const form = useForm<Extract<Awaited<ReturnType<typeof action>>, { ok: true }>["result"]>({
    defaults: { locale: DEFAULT_LOCALE },
  });
  // A check belongs to the file and the mapping that it was made with.
  const [outdated, setOutdated] = useState<unknown>();
  const result = form.done === outdated ? undefined : form.done?.result;
  const [mapped, setMapped] = useState(result);
  if (result && result !== mapped) setMapped(result);
  function onChange({ target }: SyntheticEvent): void {
    const { name } = target as HTMLInputElement;
    if (name !== "reason") setOutdated(form.done);
    if (name === "file") setMapped(undefined);
  }
  // People are no content, and drafts go into no release.
  const release = useRootData().staff?.release;
  const isContent = kind === "items" || (kind === "products" && !result?.isFromShopify);
  const waits = form.done?.waiting ?? (isContent && release);
  const [needsReason, setNeedsReason] = useState(false);
  if (!needsReason && result?.rows.some(({ problems }) => problems.some(({ column }) => column === "reason")))
    setNeedsReason(true);

  return (
    <Screen title={`${list.label}: ${t("office.import.importCsv")}`} back={list}>
      <Panel>
        <p>
          {t("office.import.lead")} {kind === "products" && t("office.import.takesShopify")}{" "}
          <a href={template} download>
            {t("office.import.exportServesAsTemplate")}
          </a>
        </p>
        <Form of={form} explains withFile onChange={onChange}>
          <FileInput
            name="file"
            accept=".xlsx,.csv,.tsv,.txt"
            label={t("office.import.csvFile")}
            hint={t("office.import.fileHint")}
          />
          {!!mapped?.mappings.length && <ColumnMapping {...mapped} offered={offered} />}
          {mapped && !mapped.isApplied && <Differences rows={mapped.differing} />}
          {(kind === "subscribers" || mapped?.isFromShopify) && (
            <Select
              name="locale"
              label={t(kind === "subscribers" ? "office.import.subscribersLocale" : "office.import.shopLocale")}
              options={LOCALES.map((id) => ({ id, name: labelOf(id) }))}
            />
          )}
          {kind === "subscribers" && (
            <Input name="source" label={t("office.import.consentSource")} hint={t("office.import.consentSourceHint")} />
          )}
          {needsReason && <Input name="reason" label={t("office.import.reason")} />}
          <div className="actions">
            <Submit className="button quiet" name="step" value="preview">
              {t("office.import.check")}
            </Submit>
            {result && !result.isApplied && result.counts.refuse + result.missing.length === 0 && (
              <Submit name="step" value="apply">
                {t("office.import.applyAll")}
              </Submit>
            )}
          </div>
        </Form>
      </Panel>
      {result?.isApplied && (
        <Done>
          {t(waits ? "office.import.fileWaits" : "office.import.fileHasBeenApplied")}{" "}
          {result.hasDrafts && t(result.isFromShopify ? "office.import.needStatus" : "office.import.someInDrafts")}
        </Done>
      )}
      {result?.missing.length === 0 && <ImportResults {...result} />}
    </Screen>
  );
}
