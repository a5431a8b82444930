import { Form, type FormState, Panel, Submit, TextArea, Time, useForm, useReloadOnConflict, useT } from "offizin/ui";
import { type ChangeEvent, useState } from "react";
import type { openAtDesk } from "../services/desk.ts";

type Enquiry = Awaited<ReturnType<typeof openAtDesk>>;

export function Assignee({ assignee, handlers }: Enquiry) {
  const t = useT();
  const form = useForm({ intent: "assign" });
  useReloadOnConflict(form);
  return (
    <Form of={form} explains className="actions" shownState={`to ${assignee}`}>
      <label className="field">
        {t("office.desk.assignee")}
        <select key={assignee} name="assignee" defaultValue={assignee}>
          <option value="">{t("office.desk.nobody")}</option>
          {[...new Set([assignee, ...handlers])].filter(Boolean).map((email) => (
            <option key={email}>{email}</option>
          ))}
        </select>
      </label>
      <Submit className="button quiet">{t("office.desk.assign")}</Submit>
    </Form>
  );
}

export function History({ desk }: Enquiry) {
  const t = useT();
  return desk.map(({ kind, author, at, text }, index) => (
    <Panel key={index} className={`desk-${kind}`}>
      <p className="small">
        <strong>{t(kind === "reply" ? "office.desk.sentReply" : "office.desk.note")}</strong> · <Time at={at} /> ·{" "}
        {author}
      </p>
      <p className="as-typed">{text}</p>
    </Panel>
  ));
}

/** Adds to what has been typed, and overwrites nothing. */
function insertTemplate({ currentTarget: select }: ChangeEvent<HTMLSelectElement>): void {
  const box = select.form?.elements.namedItem("text") as HTMLTextAreaElement;
  box.value = [box.value.trim(), select.value].filter(Boolean).join("\n\n");
  select.value = "";
  box.focus();
}

/** A box with this as its key is emptied by its own sending, and not by a colleague's. */
function useTimesSent({ done }: FormState): number {
  const [last, setLast] = useState({ done, times: 0 });
  if (done && done !== last.done) setLast({ done, times: last.times + 1 });
  return last.times;
}

export function ReplyForm({ email, replies, templates, answersGoTo }: Enquiry) {
  const t = useT();
  const form = useForm({ intent: "reply" });
  const timesSent = useTimesSent(form);
  useReloadOnConflict(form);
  return (
    <Panel title={t("office.enquiry.reply")}>
      <Form of={form} explains shownState={String(replies)}>
        {templates.length > 0 && (
          <select aria-label={t("office.desk.insertTemplate")} onChange={insertTemplate}>
            <option value="">{t("office.desk.insertTemplate")}</option>
            {templates.map(({ title, text }, index) => (
              <option key={index} value={text}>
                {title}
              </option>
            ))}
          </select>
        )}
        <TextArea
          key={timesSent}
          name="text"
          rows={8}
          label={t("office.desk.replyTo", { email })}
          hint={t("office.desk.answersGoTo", { email: answersGoTo })}
        />
        <Submit>{t("office.desk.send")}</Submit>
      </Form>
    </Panel>
  );
}

export function NoteForm() {
  const t = useT();
  const form = useForm({ intent: "note" });
  const timesSent = useTimesSent(form);
  return (
    <Form of={form} explains>
      <TextArea key={timesSent} name="text" rows={3} label={t("office.desk.note")} hint={t("office.desk.noteHint")} />
      <Submit className="button quiet">{t("office.desk.addNote")}</Submit>
    </Form>
  );
}
