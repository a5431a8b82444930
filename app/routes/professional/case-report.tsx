import { redirect, useLoaderData } from "react-router";
import { dayOf } from "../../../worker/domain/time.ts";
import { dayFormat } from "../../../worker/domain/view/wording.ts";
import { Input, Radios, Select, TextArea } from "../../features/forms/fields.tsx";
import { Form, Submit } from "../../features/forms/form.tsx";
import { labelled } from "../../features/forms/labelled.server.ts";
import { LeaveWarning } from "../../features/forms/leave-warning.tsx";
import { MandatoryNote } from "../../features/forms/person-fields.tsx";
import { useForm } from "../../features/forms/use-form.ts";
import { AreaTitle } from "../../features/professional/parts.tsx";
import { wordsFor } from "../../i18n/messages.server.ts";
import { useWords } from "../../i18n/words.ts";
import { act, byIntent, load } from "../../routing/handlers.server.ts";
import { PageLink } from "../../ui/link.tsx";
import { Done } from "../../ui/sheet.tsx";

export const loader = load(async ({ services, locale, id, query, viewer }) => {
  const [reports, report] = await Promise.all([
    services.caseReports.mine(),
    id ? services.caseReports.open(id) : undefined,
  ]);
  const formatDay = dayFormat(locale);
  return {
    words: wordsFor(locale, "caseReport", "form", "problems"),
    id,
    fields: report?.fields ?? { therapistData: viewer.professional?.name ?? "" },
    sent: report?.isDraft === false && labelled(report.fields, locale),
    notice: (["sent", "draftSaved"] as const).find((name) => query.has(name)),
    reports: reports.map(({ changedAt, ...rest }) => ({ ...rest, day: formatDay(dayOf(changedAt)) })),
  };
});

export const action = act(({ services: { caseReports }, locale, id }, { values, text }) => {
  const goTo = (rest: string) => redirect(`/${locale}/kasuistik${rest}`, 303);
  return byIntent(text("step") || "submit", {
    draft: async () => goTo(`/${await caseReports.saveDraft(id || undefined, values)}?draftSaved`),
    discard: () => caseReports.discardDraft(id).then(() => goTo("")),
    submit: () => caseReports.submit(id || undefined, values).then(() => goTo("?sent")),
  });
});
export { keepTyping as clientAction } from "../../routing/outcome.ts";

const schema = async () => (await import("../../../worker/domain/forms/enquiries.ts")).caseReportForm;

function ReportForm() {
  const { id, fields, notice } = useLoaderData<typeof loader>();
  const words = useWords("caseReport");
  const form = useForm({ schema, defaults: fields });
  const options = (...ids: (keyof typeof words)[]) => ids.map((one) => ({ id: one, name: words[one] }));

  return (
    <Form of={form}>
      <MandatoryNote />
      <h2>{words.patient}</h2>
      <Input name="age" label={words.age} hint="0–120" inputMode="numeric" required span={3} />
      <Select name="sex" label={words.sex} options={options("female", "male", "diverse")} required span={3} />
      <h2>{words.therapyData}</h2>
      <Input name="therapistData" label={words.therapistData} required />
      <Input name="remedies" label={words.remedies} required span={4} />
      <Input name="period" label={words.period} span={2} />
      <h2>{words.course}</h2>
      {(["anamnese", "diagnose", "therapy", "results"] as const).map((name) => (
        <TextArea key={name} name={name} label={words[name]} rows={4} required />
      ))}
      <Radios name="sideEffect" label={words.sideEffect} options={options("none", "suspected", "serious")} required />

      <div className="actions">
        <Submit>{words.submit}</Submit>
        <Submit className="button quiet" name="step" value="draft" formNoValidate>
          {words.saveDraft}
        </Submit>
        {id && (
          <Submit
            className="link"
            name="step"
            value="discard"
            formNoValidate
            onClick={(event) => confirm(`${words.discard}?`) || event.preventDefault()}
          >
            {words.discard}
          </Submit>
        )}
      </div>
      <LeaveWarning />
      {notice === "draftSaved" && !form.busy && !form.isTouched && <Done>{words.draftSaved}</Done>}
    </Form>
  );
}

export default function CaseReport() {
  const { id, notice, reports, sent } = useLoaderData<typeof loader>();
  const words = useWords("caseReport");
  return (
    <>
      <AreaTitle title={useWords("area").caseReport} lead={words.text} />
      {notice === "sent" && <Done>{words.sent}</Done>}
      {(reports.length > 0 || notice) && (
        <section className="screen-only">
          <h2 className="ruled">{words.mine}</h2>
          <ul className="news">
            {reports.map((report) => (
              <li key={report.id}>
                <span className="eyebrow">
                  {report.isDraft ? words.draft : words.submitted} · {report.day}
                </span>
                <PageLink to={`kasuistik/${report.id}`} aria-current={report.id === id ? "page" : undefined}>
                  {report.diagnose || words.untitled}
                </PageLink>
              </li>
            ))}
          </ul>
          {(id || notice) && (
            <p>
              <PageLink to="kasuistik" className="button quiet">
                {words.new}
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
        notice !== "sent" && <ReportForm key={id} />
      )}
    </>
  );
}
