import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { Done } from "#app/ui/done.tsx";
import { Time } from "#app/ui/time.tsx";
import type { OpenedRelease } from "#worker/services/releases/details.ts";
import { ActionButton } from "../back-office/action-button.tsx";
import { Panel } from "../back-office/screen.tsx";
import { fieldTime, rejectIncompleteTimes } from "../back-office/times.ts";
import { Input, TextArea } from "../forms/fields.tsx";
import { Form, Submit } from "../forms/form.tsx";
import { useForm } from "../forms/use-form.ts";
import { ReleaseFields } from "./parts.tsx";

export function SettingsPanel({ release: { name, publishAt } }: { release: OpenedRelease }) {
  const t = useT();
  const time = fieldTime(publishAt, useRootData().staff?.timeZone);
  const form = useForm({ intent: "update", defaults: { name, publishAt: time } });
  return (
    <Panel title={t("office.releases.nameAndTime")}>
      <Form key={name + time} of={form} explains>
        <input type="hidden" name="publishAtWas" value={time} />
        <ReleaseFields />
        <Submit className="button quiet" onClick={rejectIncompleteTimes}>
          {t("editing.save")}
        </Submit>
      </Form>
    </Panel>
  );
}

export function PreviewLinksPanel({ links }: { links: NonNullable<OpenedRelease["links"]> }) {
  const t = useT();
  const form = useForm<string>({ intent: "createLink", defaults: { days: "7" } });
  return (
    <Panel title={t("office.releases.previewLinks")}>
      <p className="small">{t("office.releases.previewLinksLead")}</p>
      <Form of={form} explains>
        <Input name="days" label={t("office.registrationLinks.validForDays")} inputMode="numeric" required />
        <Submit className="button quiet">{t("office.registrationLinks.createLink")}</Submit>
        {form.done && (
          <Done title={t("office.registrationLinks.copyNow")}>
            <code>{form.done.result}</code>
          </Done>
        )}
      </Form>
      <ul className="places">
        {links.map(({ id, createdBy, expiresAt }) => (
          <li key={id} className="small">
            {createdBy} · {t("office.registrationLinks.validUntil")} <Time at={expiresAt} />
            <ActionButton intent="revokeLink" fields={{ id }} className="link">
              {t("office.registrationLinks.revoke")}
            </ActionButton>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

const EVENTS = {
  submit: "office.releases.events.submit",
  approve: "office.releases.events.approve",
  reject: "office.releases.events.reject",
  schedule: "office.releases.events.schedule",
  publish: "office.releases.events.publish",
  discard: "office.releases.events.discard",
} as const;

export function EventsPanel({ events }: { events: OpenedRelease["events"] }) {
  const t = useT();
  const form = useForm({ intent: "comment" });
  return (
    <Panel title={t("office.releases.comments")}>
      <Form key={events.find(({ kind }) => kind === "comment")?.number} of={form} explains>
        <TextArea name="note" label={t("office.releases.comment")} rows={2} required />
        <Submit className="button quiet">{t("office.releases.addComment")}</Submit>
      </Form>
      <ol className="release-events">
        {events.map(({ number, at, author, kind, note, markets }) => (
          <li key={number}>
            <p className="small">
              <Time at={at} /> · {author}
            </p>
            {kind !== "comment" && (
              <strong>
                {t(EVENTS[kind])} {markets.join(", ")}
              </strong>
            )}
            {note && <p>{note}</p>}
          </li>
        ))}
      </ol>
    </Panel>
  );
}
