import { pathTo } from "offizin";
import { act, byIntent, load } from "offizin/server";
import { Badge, Facts, Panel, Screen, Time, usePathTo, useT } from "offizin/ui";
import { redirect, useLoaderData } from "react-router";
import { formsFor, labelled } from "#modules/inbox/server.ts";
import { reportAttachmentPath } from "../../domain/paths.ts";
import { LOG_KINDS, REPORT_SOURCES, REPORT_STATES, SERIOUSNESS, referenceOf } from "../../domain/reports.ts";
import * as register from "../../services/register.ts";
import * as steps from "../../services/steps.ts";
import { Deadline } from "../../ui/deadline.tsx";
import { NoteForm, ReportSteps } from "../../ui/report-steps.tsx";

export const loader = load(async ({ context, id, locale }) => {
  const { fields, ...report } = await register.open(context, id);
  // For the public form, `sideEffect` is our own reading of the answers.
  const { sideEffect: _, ...answers } = fields;
  const facts =
    report.kind === "sideEffect"
      ? labelled(answers, locale, ["sideEffects", "form", "caseReport"])
      : labelled(fields, locale, formsFor(report.kind === "entered" ? "complaint" : report.kind));
  return { report, facts };
});

export const action = act(({ context, id, locale }, { intent, values }) =>
  byIntent(intent, {
    treat: () => steps.treatAsSideEffect(context, id),
    takeOver: () =>
      steps.treatAsSideEffect(context, id).then(() => redirect(pathTo("office/report", locale, { id }), 303)),
    dismiss: () => steps.dismiss(context, id).then(() => redirect(pathTo("office/reports", locale), 303)),
    spam: () =>
      steps
        .confirmSpam(context, [id])
        .then(() => redirect(pathTo("office/reports", locale, { query: { state: "spam" } }), 303)),
    assess: () => steps.assess(context, id, values),
    note: () => steps.addNote(context, id, values),
    reported: () => steps.markReported(context, id, values),
    close: () => steps.close(context, id, values),
    reopen: () => steps.reopen(context, id, values),
    followUp: () => steps.followUp(context, id, values),
  }),
);
export { keepTyping as clientAction } from "offizin/ui";

export default function Report() {
  const t = useT();
  const { report, facts } = useLoaderData<typeof loader>();
  const { id, kind, name, email, locale, createdAt, progress, assessment, missing, reportedBy, log } = report;
  const { state } = progress;
  const actions = (
    <>
      {email && (
        <a className="button quiet" href={`mailto:${encodeURIComponent(email)}`}>
          {t("office.enquiry.reply")}
        </a>
      )}
      <button type="button" className="button quiet" onClick={() => print()}>
        {t("office.records.print")}
      </button>
    </>
  );

  return (
    <Screen
      key={id}
      title={t("office.reports.title", { reference: referenceOf(id) })}
      back={{ href: usePathTo()("office/reports"), label: t("menu.sideEffects") }}
      badge={<Badge state={state}>{t(REPORT_STATES[state])}</Badge>}
      actions={actions}
    >
      <div className="report">
        <div className="stack">
          <Panel title={t("office.reports.summary")}>
            <Deadline {...progress} />
            {report.authorErased && <p className="note">{t("office.reports.authorErased")}</p>}
            {missing.length > 0 && (state === "due" || state === "overdue") && (
              <p className="note">
                {t("office.reports.missing", { list: missing.map((one) => t(`office.reports.${one}`)).join(", ") })}
              </p>
            )}
            <Facts
              of={[
                [t("office.inbox.received"), <Time key="received" at={createdAt} />],
                [t("office.reports.knownSince"), assessment.knownSince],
                [t("office.reports.source"), `${t(REPORT_SOURCES[kind])}, ${locale}`],
                [t("office.reports.reporter"), [name, email].filter(Boolean).join(", ")],
                [t("office.reports.patient"), assessment.patient],
                [t("office.reports.remedy"), assessment.remedy],
                [t("office.reports.reaction"), assessment.reaction],
                [t("office.reports.seriousness"), t(SERIOUSNESS[assessment.seriousness])],
                [t("office.reports.reportedBy"), reportedBy],
              ]}
            />
          </Panel>
          <Panel title={t("office.reports.asSent")}>
            <Facts
              of={[
                ...facts,
                [
                  t("office.enquiry.attachment"),
                  report.attachment && (
                    <a key={id} href={reportAttachmentPath(id)} target="_blank">
                      {report.attachment}
                    </a>
                  ),
                ],
              ]}
            />
          </Panel>
          <Panel title={t("office.reports.log")}>
            {log.length > 0 && (
              <ol className="report-log">
                {log.map((entry, index) => (
                  <li key={index}>
                    <p className="small">
                      <strong>{t(LOG_KINDS[entry.kind])}</strong> · <Time at={entry.at} /> · {entry.author}
                    </p>
                    {entry.text}
                  </li>
                ))}
              </ol>
            )}
            {state !== "unjudged" && state !== "spam" && (
              <NoteForm key={log.filter((entry) => entry.kind === "note").length} />
            )}
          </Panel>
        </div>
        <div className="stack screen-only">
          <ReportSteps {...report} />
        </div>
      </div>
    </Screen>
  );
}
