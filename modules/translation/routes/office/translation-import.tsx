import { invalid, keysOf, plainText } from "offizin";
import { act, load } from "offizin/server";
import {
  Badge,
  Difference,
  Done,
  FileInput,
  Form,
  PageLink,
  Panel,
  Screen,
  Submit,
  Table,
  useForm,
  usePathTo,
  useT,
} from "offizin/ui";
import { type SyntheticEvent, useState } from "react";
import { importJob } from "../../services/import.ts";

const ROWS_SHOWN = 300;

export const loader = load(() => null);

export const action = act(async ({ context, t }, { values: { file }, text, all }) => {
  if (!(file instanceof File) || file.size === 0) throw invalid({ file: "problems.required" });
  const apply = text("step") === "apply";
  const { results, schedule, ...imported } = await importJob(context, new Uint8Array(await file.arrayBuffer()), {
    apply,
    confirmed: all("confirmed"),
    t,
  });
  const { refused = [], taken = [], same = [], untranslated = [] } = Object.groupBy(results, ({ outcome }) => outcome);
  const rows = [...refused, ...taken.toSorted((one, other) => Number(!one.note) - Number(!other.note))];
  return {
    ...imported,
    isApplied: apply,
    schedule: schedule && t(schedule),
    counts: { taken: taken.length, refused: refused.length, same: same.length, untranslated: untranslated.length },
    rows: rows.slice(0, ROWS_SHOWN).map(({ note, ...row }) => ({ ...row, note: note && t(note) })),
  };
});
export { keepTyping as clientAction } from "offizin/ui";

const OUTCOMES = {
  taken: ["add", "office.translations.taken"],
  refused: ["refuse", "office.import.refused"],
  same: ["same", "office.import.unchanged"],
  untranslated: ["skip", "office.translations.untranslated"],
} as const;

export default function TranslationImport() {
  const t = useT();
  const form = useForm<Extract<Awaited<ReturnType<typeof action>>, { ok: true }>["result"]>();
  // A check belongs to the file that it was made with.
  const [outdated, setOutdated] = useState<unknown>();
  const result = form.done === outdated ? undefined : form.done?.result;
  const [checked, setChecked] = useState(result);
  if (result && result !== checked) setChecked(result);
  const doubtful = checked?.isApplied ? [] : (checked?.rows.filter(({ confirmation }) => confirmation) ?? []);
  function onChange({ target }: SyntheticEvent): void {
    setOutdated(form.done);
    if ((target as HTMLInputElement).name === "file") setChecked(undefined);
  }
  const back = { href: usePathTo()("office/translations"), label: t("office.translations.translations") };
  const more = result ? result.counts.taken + result.counts.refused - result.rows.length : 0;
  return (
    <Screen title={t("office.translations.import")} back={back}>
      <Panel>
        <p>{t("office.translations.importLead")}</p>
        <Form of={form} explains withFile onChange={onChange}>
          <FileInput name="file" accept=".xlf,.xliff,.xml,.xlsx" label={t("fields.file")} />
          {doubtful.length > 0 && (
            <fieldset className="stack">
              <legend>{t("office.translations.confirmLead")}</legend>
              {doubtful.map(({ confirmation, place, source, before, after, isHtml }) => (
                <div key={confirmation}>
                  <label className="check">
                    <input type="checkbox" name="confirmed" value={confirmation} />
                    {place}
                  </label>
                  <p className="small">{isHtml ? plainText(source) : source}</p>
                  <Difference before={before} after={after} isHtml={isHtml} />
                </div>
              ))}
            </fieldset>
          )}
          <div className="actions">
            <Submit className="button quiet" name="step" value="preview">
              {t("office.import.check")}
            </Submit>
            {result && !result.isApplied && result.counts.taken > 0 && (
              <Submit name="step" value="apply">
                {t("office.translations.take", { count: result.counts.taken })}
              </Submit>
            )}
          </div>
        </Form>
      </Panel>
      {result?.isApplied && (
        <Done>
          {result.release ? (
            <PageLink to="office/release" params={{ id: result.release }}>
              {t("office.translations.waitsInRelease")}
            </PageLink>
          ) : (
            t(result.counts.taken > 0 ? "office.translations.saved" : "office.import.fileChangesNothing")
          )}
        </Done>
      )}
      {result && (
        <Panel title={result.locale}>
          <p className="actions" role="status">
            {keysOf(OUTCOMES).map((outcome) => (
              <Badge key={outcome} state={result.counts[outcome] > 0 ? OUTCOMES[outcome][0] : ""}>
                {`${t(OUTCOMES[outcome][1])}: ${result.counts[outcome]}`}
              </Badge>
            ))}
          </p>
          {result.schedule && <p className="note">{result.schedule}</p>}
          <Table
            label={t("office.translations.fields")}
            rows={result.rows}
            empty={t("office.import.fileChangesNothing")}
            columns={[
              { label: t("office.siteCheck.place"), cell: ({ place }) => place },
              {
                label: t("office.import.outcome"),
                cell: ({ outcome }) => <Badge state={OUTCOMES[outcome][0]}>{t(OUTCOMES[outcome][1])}</Badge>,
              },
              {
                label: t("fields.text"),
                cell: ({ note, source, before, after, isHtml }) => (
                  <>
                    {note && <p className="problem">{note}</p>}
                    <p className="small">{isHtml ? plainText(source) : source}</p>
                    {after && <Difference before={before} after={after} isHtml={isHtml} />}
                  </>
                ),
              },
            ]}
          />
          {more > 0 && <p className="small">{t("office.import.moreRows", { count: more })}</p>}
        </Panel>
      )}
    </Screen>
  );
}
