import { Form as RouterForm, useLoaderData } from "react-router";
import { Options } from "#app/features/back-office/inactive.tsx";
import { Panel, Screen } from "#app/features/back-office/screen.tsx";
import { ShownItem } from "#app/features/back-office/shown-item.tsx";
import { Table } from "#app/features/back-office/table.tsx";
import { withSectionMessages } from "#app/routing/editorial.server.ts";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { Slot } from "#app/ui/slot.tsx";
import { Time } from "#app/ui/time.tsx";
import { keyOf } from "#domain/content-types/index.ts";
import { LIMITS } from "#domain/limits.ts";
import { labelOf, LOCALES } from "#domain/locales.ts";
import { parseLocalTime, SECOND, wallClock } from "#domain/time.ts";
import recordNotes from "#site/slots/record.ts";
import { shownMessages } from "#worker/services/content/previews.ts";
import * as records from "#worker/services/content/records.ts";
import { readSite } from "#worker/services/site.ts";

export const loader = load(async ({ context, query, locale: own }) => {
  const [q, chosen] = [(query.get("q") ?? "").slice(0, LIMITS.searchLength), query.get("subject") ?? ""];
  const [subjects, { settings }, lost] = await Promise.all([
    records.subjects(context, q, chosen),
    readSite(context),
    records.lostHistory(context),
  ]);
  const subject = subjects
    .flatMap(({ type, choices }) => choices.map((choice) => ({ type, ...choice })))
    .find((one) => keyOf(one) === chosen);
  const locale = LOCALES.find((one) => one === query.get("locale")) ?? own;
  const at = query.get("at") || wallClock(Date.now(), settings.timeZone);
  // The form counts in whole seconds, and means the end of the one that it names. The future has no record.
  const timestamp = Math.min(parseLocalTime("at", at, settings.timeZone) + SECOND - 1, Date.now());
  const record = subject && (await records.recordOf(context, subject.type, subject.id, locale, timestamp));
  return {
    messages: await shownMessages(locale),
    lost,
    q,
    subjects,
    subject,
    locale,
    at,
    timestamp,
    record: record && {
      ...record,
      shown: { ...record.shown, page: record.shown.page && withSectionMessages(record.shown.page, locale) },
    },
  };
});

export default function Records() {
  const t = useT();
  const { lost, q, subjects, subject, locale, at, timestamp, record } = useLoaderData<typeof loader>();

  const sources = t("office.records.whoHadPublishedIt");
  return (
    <Screen
      title={t("office.records.title")}
      actions={
        record && (
          <button type="button" className="button quiet" onClick={() => print()}>
            {t("office.records.print")}
          </button>
        )
      }
    >
      <RouterForm className="panel filters screen-only">
        {(q || subjects.some(({ isPartial }) => isPartial)) && (
          <label className="field">
            {t("office.records.narrow")}
            <input type="search" name="q" defaultValue={q} maxLength={LIMITS.searchLength} />
          </label>
        )}
        <label className="field">
          {t("office.common.content")}
          <select name="subject" defaultValue={subject && `${subject.type}/${subject.id}`}>
            {subjects.map(({ type: kind, label, choices }) => (
              <optgroup key={kind} label={t(label)}>
                {choices.map(({ id, title }) => (
                  <option key={id} value={`${kind}/${id}`}>
                    {title}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
        <label className="field">
          {t("office.records.locale")}
          <select name="locale" defaultValue={locale}>
            <Options of={LOCALES.map((id) => ({ id, name: labelOf(id) }))} />
          </select>
        </label>
        <label className="field">
          {t("office.records.time")} ({useRootData().staff?.timeZone})
          <input type="datetime-local" name="at" step={1} defaultValue={at} />
        </label>
        <button className="button">{t("office.records.show")}</button>
      </RouterForm>
      {lost.map(({ from, to }) => (
        <p key={to} className="note">
          {t("office.records.historyLost")} <Time at={from} withSeconds /> – <Time at={to} withSeconds />
        </p>
      ))}
      {record && (
        <>
          <Panel title={`${record.title ?? subject?.title} · ${labelOf(locale)}`}>
            <p>
              <Time at={timestamp} withSeconds />:{" "}
              {t(
                record.isLost
                  ? "office.records.uncertain"
                  : record.title !== undefined
                    ? "office.records.wasPublic"
                    : "office.records.wasNotPublic",
              )}
            </p>
            <Table
              label={sources}
              rows={record.publications}
              empty={t("office.records.nothingPublished")}
              columns={[
                { label: t("office.records.part"), cell: ({ kind, name }) => `${t(kind)}: ${name}` },
                {
                  label: t("office.records.revision"),
                  cell: ({ revision }) => revision ?? t("office.records.withdrawn"),
                },
                { label: t("office.common.since"), cell: (row) => <Time at={row.at} withSeconds /> },
                {
                  label: t("office.records.by"),
                  cell: ({ author, writtenBy }) => (
                    <>
                      {author}
                      {writtenBy && <p className="small">{t("office.records.writtenBy", { author: writtenBy })}</p>}
                    </>
                  ),
                },
                {
                  label: t("office.records.approvedBy"),
                  cell: ({ approvals }) =>
                    approvals.map(({ author, at: time, capacity, number }) => (
                      <p key={time}>
                        {author}
                        {capacity && ` (${capacity})`}, <Time at={time} withSeconds /> · {number}
                      </p>
                    )),
                },
              ]}
            />
          </Panel>
          <Slot parts={recordNotes} panels={record.panels} />
          {Object.values(record.shown).some(Boolean) && <ShownItem shown={record.shown} locale={locale} />}
        </>
      )}
    </Screen>
  );
}
