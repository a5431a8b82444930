import {
  Checkbox,
  Done,
  Form,
  Honeypot,
  LeaveWarning,
  MandatoryNote,
  Prose,
  Submit,
  useForm,
  usePathTo,
  useT,
} from "offizin/ui";
import type { ShownForm } from "../domain/form-view.ts";
import { NEWSLETTER_FIELD, revisionField } from "../domain/names.ts";
import { Questions } from "./questions.tsx";

/** A section sends it to the form's own page, which answers. */
export function OwnForm({ form: shown, isOnOwnPage = false }: { form: ShownForm; isOnOwnPage?: boolean }) {
  const t = useT();
  const pathTo = usePathTo();
  const { id, phase, intro, opensAt, closesAt, questions } = shown;
  const form = useForm<{ mustConfirm: boolean }>({
    intent: `form-${id}`,
    ...(!isOnOwnPage && { action: pathTo("form", { id }) }),
  });
  if (form.done?.result.mustConfirm)
    return <Done title={t("entries.checkMailTitle")}>{t("entries.checkMailText")}</Done>;
  if (form.done) return <Done title={t("entries.doneTitle")}>{shown.doneText || t("entries.doneText")}</Done>;
  const lead = intro && <Prose text={intro} />;
  if (phase !== "open")
    return (
      <div className="own-form stack">
        {lead}
        <p className="note">{phase === "notYet" ? t("entries.opensAt", { time: opensAt }) : t(`entries.${phase}`)}</p>
      </div>
    );
  return (
    <Form of={form} className="form own-form" withFile={questions.some(({ kind }) => kind === "file")}>
      {lead}
      <input type="hidden" name={revisionField(shown.revision)} />
      {questions.some(({ isRequired }) => isRequired) && <MandatoryNote />}
      <Questions form={shown} />
      {shown.offersNewsletter && <Checkbox name={NEWSLETTER_FIELD} label={t("entries.newsletter")} />}
      <p className="small">
        {closesAt && `${t("entries.closesAt", { time: closesAt })} `}
        {t(closesAt ? "entries.keptAfterClosing" : "entries.kept", { days: shown.keptDays })}{" "}
        <a href={pathTo("editorial", { path: "datenschutz" })} target="_blank">
          {t("form.privacyLink")}
        </a>
      </p>
      <Honeypot />
      <LeaveWarning />
      <Submit>{t("entries.submit")}</Submit>
    </Form>
  );
}
