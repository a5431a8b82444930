import { useState } from "react";
import { useLoaderData } from "react-router";
import { keysOf } from "../../../worker/domain/collections.ts";
import { contentType, SHEET_TYPES } from "../../../worker/domain/content-types/index.ts";
import { demand } from "../../../worker/domain/permissions.ts";
import { found, said } from "../../../worker/domain/refusal.ts";
import { Badge, Panel, Screen } from "../../features/back-office/screen.tsx";
import { Table } from "../../features/back-office/table.tsx";
import { FileInput, Input } from "../../features/forms/fields.tsx";
import { Form, Submit } from "../../features/forms/form.tsx";
import { useForm } from "../../features/forms/use-form.ts";
import { useSay } from "../../i18n/say.ts";
import { act, load } from "../../routing/handlers.server.ts";
import { useHref } from "../../routing/site.ts";
import { Done } from "../../ui/sheet.tsx";

export const loader = load(({ id, viewer }) => {
  if (!id)
    return { subject: said("Fachkreise", "Professionals"), list: "expert-management", template: "expert-export" };
  const { plural, screens, writers } = contentType(found(SHEET_TYPES.find((type) => type === id)));
  demand(viewer, writers);
  return { subject: plural, list: screens?.list ?? "", template: `csv-export/${id}` };
});

const ROWS_SHOWN = 500;

export const action = act(async ({ services, id }, { values: { file }, text }) => {
  const apply = text("step") === "apply";
  const verdicts = await (id
    ? services.spreadsheets.importItems(id, file, { apply, reason: text("reason") })
    : services.roster.importAll(file, { apply }));
  const { refuse = [], add = [], change = [], same = [] } = Object.groupBy(verdicts, ({ outcome }) => outcome);
  return {
    isApplied: apply && refuse.length === 0,
    counts: { add: add.length, change: change.length, same: same.length, refuse: refuse.length },
    rows: [...refuse, ...change, ...add].slice(0, ROWS_SHOWN),
  };
});
export { keepTyping as clientAction } from "../../routing/outcome.ts";

const OUTCOMES = {
  add: said("Neu", "New"),
  change: said("Geändert", "Changed"),
  same: said("Unverändert", "Unchanged"),
  refuse: said("Abgelehnt", "Refused"),
};

export default function Import() {
  const { subject, list, template } = useLoaderData<typeof loader>();
  const say = useSay();
  const form = useForm<Extract<Awaited<ReturnType<typeof action>>, { ok: true }>["result"]>();
  // A preview belongs to the file that it was made from.
  const [outdated, setOutdated] = useState<unknown>();
  const result = form.done === outdated ? undefined : form.done?.result;
  const [needsReason, setNeedsReason] = useState(false);
  if (!needsReason && result?.rows.some(({ problems }) => problems.some(({ column }) => column === "reason")))
    setNeedsReason(true);

  return (
    <Screen
      title={`${say(subject)}: ${say("CSV importieren", "import CSV")}`}
      back={{ path: list, label: say(subject) }}
    >
      <Panel>
        <p>
          {say(
            "Sie sehen zuerst, was geschehen würde. Übernommen wird dann alles oder nichts.",
            "You first see what would happen. Then all of it is applied, or none.",
          )}{" "}
          <a href={useHref()(template)} download>
            {say("Der Export dient als Vorlage.", "The export serves as a template.")}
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
            label={say("CSV-Datei", "CSV file")}
            hint={say("UTF-8, höchstens 10 MB und 10.000 Zeilen.", "UTF-8, at most 10 MB and 10,000 rows.")}
          />
          {needsReason && (
            <Input
              name="reason"
              label={say(
                "Trotz Einwand der Wortprüfung veröffentlichen, weil",
                "Publish despite the wording check, because",
              )}
            />
          )}
          <div className="actions">
            <Submit className="button quiet" name="step" value="preview">
              {say("Prüfen", "Check")}
            </Submit>
            {result && !result.isApplied && result.counts.refuse === 0 && (
              <Submit name="step" value="apply">
                {say("Alles übernehmen", "Apply all")}
              </Submit>
            )}
          </div>
        </Form>
      </Panel>
      {result?.isApplied && <Done>{say("Die Datei ist übernommen.", "The file has been applied.")}</Done>}
      {result && (
        <Panel>
          <p className="actions" role="status">
            {keysOf(OUTCOMES).map((outcome) => (
              <Badge
                key={outcome}
                state={result.counts[outcome] > 0 ? outcome : ""}
              >{`${say(OUTCOMES[outcome])}: ${result.counts[outcome]}`}</Badge>
            ))}
          </p>
          <Table
            label={say("Zeilen", "Rows")}
            rows={result.rows}
            empty={say("Die Datei ändert nichts.", "The file changes nothing.")}
            columns={[
              { label: say("Zeile", "Row"), cell: ({ line }) => line },
              { label: say("Name", "Name"), cell: ({ title }) => title },
              {
                label: say("Ergebnis", "Outcome"),
                cell: ({ outcome }) => <Badge state={outcome}>{OUTCOMES[outcome]}</Badge>,
              },
              {
                label: say("Spalten", "Columns"),
                cell: ({ columns, problems }) => (
                  <>
                    {columns.join(", ")}
                    {problems.map((problem) => (
                      <p key={problem.column}>
                        <code>{problem.column}</code> {say(problem)}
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
