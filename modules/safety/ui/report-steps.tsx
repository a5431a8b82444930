import { isOneOf, keysOf } from "offizin";
import {
  ActionButton,
  Form,
  Input,
  Panel,
  Radios,
  Submit,
  TextArea,
  useForm,
  useReloadOnConflict,
  useT,
} from "offizin/ui";
import { SERIOUSNESS } from "../domain/reports.ts";
import type * as register from "../services/register.ts";
import "./report.css";

type Report = Omit<Awaited<ReturnType<typeof register.open>>, "fields">;

export function NoteForm() {
  const t = useT();
  return (
    <Form of={useForm({ intent: "note" })} explains className="stack screen-only">
      <TextArea name="text" label={t("office.reports.addNote")} hint={t("office.reports.noteHint")} rows={3} />
      <p>
        <Submit className="button quiet">{t("office.reports.saveNote")}</Submit>
      </p>
    </Form>
  );
}

function AssessmentForm({ assessment, assessments }: Report) {
  const t = useT();
  const form = useForm({ intent: "assess", defaults: { ...assessment } });
  const options = keysOf(SERIOUSNESS).map((id) => ({ id, name: t(SERIOUSNESS[id]) }));
  return (
    <Panel title={t("office.reports.assessment")}>
      <Form of={form} explains className="stack" shownState={String(assessments)}>
        {/* The fields follow what is stored, so that a colleague's assessment is seen before it is replaced. */}
        <div className="stack" key={assessments}>
          <Radios
            name="seriousness"
            label={t("office.reports.seriousness")}
            options={options}
            hint={t("office.reports.seriousnessHint")}
          />
          <Input name="remedy" label={t("office.reports.remedy")} />
          <TextArea name="reaction" label={t("office.reports.reaction")} rows={3} />
          <Input name="patient" label={t("office.reports.patient")} hint={t("office.reports.patientHint")} />
          <Input
            name="knownSince"
            type="date"
            label={t("office.reports.knownSince")}
            hint={t("office.reports.knownSinceHint")}
          />
        </div>
        <p className="actions">
          <Submit className="button quiet">{t("office.reports.saveAssessment")}</Submit>
          <span className="small" role="status">
            {form.done && !form.busy && t("office.common.saved")}
          </span>
        </p>
      </Form>
    </Panel>
  );
}

function ReportedForm({ today, endings }: Report) {
  const t = useT();
  return (
    <Panel title={t("office.reports.toAuthority")}>
      <Form
        of={useForm({ intent: "reported", defaults: { day: today } })}
        explains
        className="stack"
        shownState={String(endings)}
      >
        <p className="small">{t("office.reports.notSentByUs")}</p>

        <Input name="day" type="date" label={t("office.reports.reportedOn")} />
        <Input name="receipt" label={t("office.reports.receipt")} />
        <p>
          <Submit>{t("office.enquiry.markAsReported")}</Submit>
        </p>
      </Form>
    </Panel>
  );
}

const REASONED_STEPS = {
  close: "office.reports.close",
  reopen: "office.reports.reopen",
  followUp: "office.reports.followUp",
} as const;

/** A step that is seldom right, and so needs a reason. */
function WithReason({ intent, report }: { intent: keyof typeof REASONED_STEPS; report: Report }) {
  const form = useForm({ intent });
  useReloadOnConflict(form);
  const t = useT();
  return (
    <details className="panel">
      <summary>{t(REASONED_STEPS[intent])}</summary>
      <Form
        of={form}
        explains
        className="stack"
        shownState={String(intent === "close" ? report.log.length : report.endings)}
      >
        {intent === "followUp" && <p className="small">{t("office.reports.followUpText")}</p>}
        <TextArea name="text" label={t("office.reports.reason")} rows={2} required />
        <p>
          <Submit className="button quiet">{t(REASONED_STEPS[intent])}</Submit>
        </p>
      </Form>
    </details>
  );
}

const UNDECIDED_TEXTS = {
  possible: "office.reports.decideText",
  unjudged: "office.reports.unjudgedText",
  spam: "office.reports.spamText",
  dismissed: "office.reports.dismissedText",
} as const;

/** What can be done with an entry of the register as it stands. */
export function ReportSteps(report: Report) {
  const t = useT();
  const { state } = report.progress;
  if (isOneOf(keysOf(UNDECIDED_TEXTS), state))
    return (
      <Panel title={t("office.reports.decide")}>
        <p className="small">{t(UNDECIDED_TEXTS[state])}</p>
        <div className="actions">
          <ActionButton intent="treat" className="button">
            {t("office.reports.treat")}
          </ActionButton>
          {state !== "dismissed" && report.kind !== "sideEffect" && (
            <ActionButton
              intent="dismiss"
              shownState={state}
              question={state === "possible" ? t("office.reports.dismissQuestion") : undefined}
            >
              {t("office.reports.dismiss")}
            </ActionButton>
          )}
          {state === "spam" && (
            <ActionButton
              intent="spam"
              className="button danger"
              question={t("office.reports.spamQuestion", { count: 1 })}
            >
              {t("office.reports.deleteSpam", { count: 1 })}
            </ActionButton>
          )}
        </div>
      </Panel>
    );
  const isOpen = state === "due" || state === "overdue";
  return (
    <>
      {state !== "closed" && <AssessmentForm {...report} />}
      {isOpen && <ReportedForm {...report} />}
      {state === "reported" && <WithReason intent="followUp" report={report} />}
      <WithReason key={String(isOpen)} intent={isOpen ? "close" : "reopen"} report={report} />
    </>
  );
}
