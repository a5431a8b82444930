import { useState } from "react";
import { useLoaderData, useParams } from "react-router";
import { Badge, Panel, Screen } from "#app/features/back-office/screen.tsx";
import { Table } from "#app/features/back-office/table.tsx";
import { FileInput, Input } from "#app/features/forms/fields.tsx";
import { Form, Submit } from "#app/features/forms/form.tsx";
import { useForm } from "#app/features/forms/use-form.ts";
import { act, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { Done } from "#app/ui/done.tsx";
import { pathTo } from "#domain/addresses/paths.ts";
import { keysOf } from "#domain/collections.ts";
import { contentType } from "#domain/content-types/index.ts";
import { listPath } from "#domain/content/screens.ts";
import { requirePermission } from "#domain/permissions.ts";
import * as spreadsheets from "#worker/services/content/spreadsheets.ts";
import * as roster from "#worker/services/professionals/spreadsheet.ts";

export const loader = load(({ id, viewer, locale, t }) => {
  if (!id) {
    const list = { label: t("office.import.professionals"), href: pathTo("office/professionals", locale) };
    return { list, template: pathTo("office/professional-export", locale) };
  }
  const type = spreadsheets.csvType(id);
  const { plural, writers } = contentType(type);
  requirePermission(viewer, writers);
  return {
    list: { label: t(plural), href: listPath(type, locale) },
    template: pathTo("office/item-export", locale, { id }),
  };
});

const ROWS_SHOWN = 500;

export const action = act(async ({ context, id }, { values: { file }, text }) => {
  const apply = text("step") === "apply";
  const results = await (id
    ? spreadsheets.importItems(context, id, file, { apply, reason: text("reason") })
    : roster.importAll(context, file, { apply }));
  const { refuse = [], add = [], change = [], same = [] } = Object.groupBy(results, ({ outcome }) => outcome);
  return {
    isApplied: apply && refuse.length === 0,
    counts: { add: add.length, change: change.length, same: same.length, refuse: refuse.length },
    rows: [...refuse, ...change, ...add].slice(0, ROWS_SHOWN),
  };
});
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

const OUTCOMES = {
  add: "office.import.new",
  change: "office.common.changed",
  same: "office.import.unchanged",
  refuse: "office.import.refused",
} as const;

export default function Import() {
  const t = useT();
  const { list, template } = useLoaderData<typeof loader>();
  const form = useForm<Extract<Awaited<ReturnType<typeof action>>, { ok: true }>["result"]>();
  // A preview belongs to the file that it was made from.
  const [outdated, setOutdated] = useState<unknown>();
  const result = form.done === outdated ? undefined : form.done?.result;
  // Professionals are no content, and go into no release.
  const [isContent, release] = [useParams().id !== undefined, useRootData().staff?.release];
  const waits = form.done?.waiting ?? (isContent && release);
  const [needsReason, setNeedsReason] = useState(false);
  if (!needsReason && result?.rows.some(({ problems }) => problems.some(({ column }) => column === "reason")))
    setNeedsReason(true);

  return (
    <Screen title={`${list.label}: ${t("office.import.importCsv")}`} back={list}>
      <Panel>
        <p>
          {t("office.import.lead")}{" "}
          <a href={template} download>
            {t("office.import.exportServesAsTemplate")}
          </a>
        </p>
        <Form
          of={form}
          explains
          withFile
          onChange={({ target }) =>
            target instanceof HTMLInputElement && target.type === "file" && setOutdated(form.done)
          }
        >
          <FileInput
            name="file"
            accept=".csv,.tsv,.txt"
            label={t("office.import.csvFile")}
            hint={t("office.import.fileHint")}
          />
          {needsReason && <Input name="reason" label={t("office.import.reason")} />}
          <div className="actions">
            <Submit className="button quiet" name="step" value="preview">
              {t("office.import.check")}
            </Submit>
            {result && !result.isApplied && result.counts.refuse === 0 && (
              <Submit name="step" value="apply">
                {t("office.import.applyAll")}
              </Submit>
            )}
          </div>
        </Form>
      </Panel>
      {result?.isApplied && <Done>{t(waits ? "office.import.fileWaits" : "office.import.fileHasBeenApplied")}</Done>}
      {result && (
        <Panel>
          <p className="actions" role="status">
            {keysOf(OUTCOMES).map((outcome) => (
              <Badge
                key={outcome}
                state={result.counts[outcome] > 0 ? outcome : ""}
              >{`${t(OUTCOMES[outcome])}: ${result.counts[outcome]}`}</Badge>
            ))}
          </p>
          <Table
            label={t("office.import.rows")}
            rows={result.rows}
            empty={t("office.import.fileChangesNothing")}
            columns={[
              { label: t("office.import.row"), cell: ({ line }) => line },
              { label: t("office.common.name"), cell: ({ title }) => title },
              {
                label: t("office.import.outcome"),
                cell: ({ outcome }) => <Badge state={outcome}>{t(OUTCOMES[outcome])}</Badge>,
              },
              {
                label: t("office.import.columns"),
                cell: ({ columns, problems }) => (
                  <>
                    {columns.join(", ")}
                    {problems.map((problem) => (
                      <p key={problem.column}>
                        <code>{problem.column}</code> {t(problem.message)}
                      </p>
                    ))}
                  </>
                ),
              },
            ]}
          />
        </Panel>
      )}
    </Screen>
  );
}
