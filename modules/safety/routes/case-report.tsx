import { dayLabel, dayOf, pathTo, type RouteParams } from "offizin";
import { act, byIntent, load, messagesFor } from "offizin/server";
import {
  Done,
  Form,
  Input,
  LeaveWarning,
  MandatoryNote,
  PageLink,
  Radios,
  Select,
  Submit,
  TextArea,
  useForm,
  useT,
} from "offizin/ui";
import { redirect, useLoaderData } from "react-router";
import { labelled } from "#modules/inbox/server.ts";
import { AreaTitle } from "#modules/professionals/components.ts";
import * as caseReports from "../services/case-reports.ts";

export const loader = load(async ({ context, locale, id, query, viewer }) => {
  const [reports, report] = await Promise.all([
    caseReports.mine(context),
    id ? caseReports.open(context, id) : undefined,
  ]);

  return {
    messages: messagesFor(locale, "caseReport", "form", "problems"),
    id,
    fields: report?.fields ?? { therapistData: viewer.professional?.name ?? "" },
    shownState: String(report?.changedAt ?? crypto.randomUUID()),
    sent: report?.isDraft === false && labelled(report.fields, locale),
    notice: (["sent", "sentBefore", "draftSaved"] as const).find((name) => query.has(name)),
    reports: reports.map(({ changedAt, ...rest }) => ({ ...rest, day: dayLabel(dayOf(changedAt), locale) })),
  };
});

export const action = act(({ context, locale, id }, { values, text }) => {
  const goTo = (params?: RouteParams<"professional/case-report">) =>
    redirect(pathTo("professional/case-report", locale, params), 303);
  const origin = { id, shownState: context.shownState ?? "" };
  const save = async (from: caseReports.Origin) =>
    goTo({ id: await caseReports.saveDraft(context, from, values), query: { draftSaved: "1" } });
  return byIntent(text("step") || "submit", {
    draft: () => save(origin),
    copy: () => save({ id: "", shownState: "" }),
    discard: () => caseReports.discardDraft(context, origin).then(() => goTo()),
    async submit() {
      return goTo({ query: { [(await caseReports.submit(context, origin, values)) ? "sent" : "sentBefore"]: "1" } });
    },
  });
});
export { keepTyping as clientAction } from "offizin/ui";

const schema = async () => (await import("../domain/forms.ts")).caseReportForm;

function ReportForm() {
  const t = useT();
  const { id, shownState, fields, notice } = useLoaderData<typeof loader>();
  const form = useForm({ schema, defaults: fields });
  const options = (...ids: ("female" | "male" | "diverse" | "none" | "suspected" | "serious")[]) =>
    ids.map((one) => ({ id: one, name: t(`caseReport.${one}`) }));

  return (
    <Form of={form} shownState={shownState}>
      {/* Enter presses a form's first button, and a report cannot be taken back. */}
      <button disabled hidden aria-label={t("caseReport.submit")} />

      <MandatoryNote />
      <h2>{t("caseReport.patient")}</h2>
      <Input name="age" label={t("caseReport.age")} hint="0–120" inputMode="numeric" required span={3} />
      <Select name="sex" label={t("caseReport.sex")} options={options("female", "male", "diverse")} required span={3} />
      <h2>{t("caseReport.therapyData")}</h2>
      <Input name="therapistData" label={t("caseReport.therapistData")} required />
      <Input name="remedies" label={t("caseReport.remedies")} required span={4} />
      <Input name="period" label={t("caseReport.period")} span={2} />
      <h2>{t("caseReport.course")}</h2>
      {(["anamnese", "diagnose", "therapy", "results"] as const).map((name) => (
        <TextArea key={name} name={name} label={t(`caseReport.${name}`)} rows={4} required />
      ))}
      <Radios
        name="sideEffect"
        label={t("caseReport.sideEffect")}
        options={options("none", "suspected", "serious")}
        required
      />

      <div className="actions">
        <Submit>{t("caseReport.submit")}</Submit>
        <Submit className="button quiet" name="step" value="draft" formNoValidate>
          {t("caseReport.saveDraft")}
        </Submit>
        <Submit
          className="button quiet"
          name="step"
          value="copy"
          formNoValidate
          data-after="409"
          hidden={form.failure?.status !== 409}
        >
          {t("caseReport.saveAsNew")}
        </Submit>
        {id && (
          <Submit
            className="link"
            name="step"
            value="discard"
            formNoValidate
            data-confirm={`${t("caseReport.discard")}?`}
          >
            {t("caseReport.discard")}
          </Submit>
        )}
      </div>
      <LeaveWarning />
      {notice === "draftSaved" && !form.busy && !form.isTouched && !form.failure && (
        <Done>{t("caseReport.draftSaved")}</Done>
      )}
    </Form>
  );
}

export default function CaseReport() {
  const t = useT();
  const { id, notice, reports, sent } = useLoaderData<typeof loader>();
  return (
    <>
      <AreaTitle title={t("area.caseReport")} lead={t("caseReport.text")} />
      {notice === "sent" && <Done>{t("caseReport.sent")}</Done>}
      {notice === "sentBefore" && (
        <p className="note" role="status">
          {t("caseReport.sentBefore")}
        </p>
      )}
      {(reports.length > 0 || notice) && (
        <section className="screen-only">
          <h2 className="ruled">{t("caseReport.mine")}</h2>
          <ul className="news">
            {reports.map((report) => (
              <li key={report.id}>
                <span className="eyebrow">
                  {report.isDraft ? t("caseReport.draft") : t("caseReport.submitted")} · {report.day}
                </span>
                <PageLink
                  to="professional/case-report"
                  params={{ id: report.id }}
                  aria-current={report.id === id ? "page" : undefined}
                >
                  {report.diagnose || t("caseReport.untitled")}
                </PageLink>
              </li>
            ))}
          </ul>
          {(id || notice) && (
            <p>
              <PageLink to="professional/case-report" className="button quiet">
                {t("caseReport.new")}
              </PageLink>
            </p>
          )}
        </section>
      )}
      {sent ? (
        <dl className="sent-report">
          {sent.map(
            ([label, value]) =>
              value && (
                <div key={label}>
                  <dt className="eyebrow">{label}</dt>
                  <dd>{value}</dd>
                </div>
              ),
          )}
        </dl>
      ) : (
        !notice?.startsWith("sent") && <ReportForm key={id} />
      )}
    </>
  );
}
