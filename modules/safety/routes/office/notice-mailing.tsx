import { labelOf, SECOND } from "offizin";
import { act, byIntent, load } from "offizin/server";
import { ActionButton, Panel, Screen, Table, useT } from "offizin/ui";
import { editPath } from "offizin/view";
import { useEffect } from "react";
import { useLoaderData, useRevalidator } from "react-router";
import * as mailing from "../../services/mailing.ts";

export const loader = load(async ({ context, id, locale }) => ({
  ...(await mailing.progress(context, id)),
  form: editPath({ type: "safetyNotice", id }, locale) ?? "",
}));

export const action = act(({ context, id }, { intent, text }) =>
  byIntent(intent, {
    test: () => mailing.sendTestMail(context, id, Number(text("revision"))),
    send: () => mailing.send(context, id, Number(text("revision"))),
    stop: () => mailing.stop(context, id),
  }),
);
export { keepTyping as clientAction } from "offizin/ui";

const REFRESH = 3 * SECOND;

export default function NoticeMailing() {
  const t = useT();
  const { name, form, revision, isLive, groups, queued, sent, waiting, failing, earlier, duration } =
    useLoaderData<typeof loader>();
  const count = groups.reduce((sum, group) => sum + group.count, 0);
  const { revalidate } = useRevalidator();
  const takes = t(duration.days > 0 ? "office.notices.takesDays" : "office.notices.takesMinutes", duration);
  const isSending = waiting > 0;
  useEffect(() => {
    const timer = isSending ? setInterval(() => void (document.hidden || revalidate()), REFRESH) : undefined;
    return () => clearInterval(timer);
  }, [isSending, revalidate]);

  return (
    <Screen title={t("office.notices.mail")} back={{ href: form, label: `${t("fields.safetyNotice")}: ${name}` }}>
      {!isLive && <p className="note">{t("office.notices.notLive")}</p>}
      {(queued > 0 || isSending) && (
        <Panel title={t("office.notices.progress")}>
          <label className="field">
            <span role="status">{t("office.notices.sentOf", { sent, queued })}</span>
            <progress value={sent} max={queued} />
          </label>
          {isSending && count === 0 && <p className="small">{takes}</p>}
          {failing > 0 && <p className="problem">{t("office.notices.failing", { count: failing })}</p>}
          {isSending && (
            <div className="actions">
              <span className="small">{t("office.notices.waiting", { count: waiting })}</span>
              <ActionButton intent="stop">{t("office.notices.stop")}</ActionButton>
            </div>
          )}
        </Panel>
      )}
      {isLive && (
        <Panel title={t("office.notices.unmailed", { count })}>
          <p className="small">{t("office.notices.audience")}</p>
          {earlier > 0 && <p className="note">{t("office.notices.earlier", { count: earlier })}</p>}
          <Table
            label={t("office.notices.recipients")}
            rows={groups}
            columns={[
              { label: t("office.records.locale"), cell: ({ locale }) => labelOf(locale) },
              { label: t("office.notices.recipients"), cell: (group) => String(group.count) },
              { label: t("office.common.content"), cell: ({ note }) => <p className="lines">{note}</p> },
            ]}
          />
          {count > 0 && <p className={duration.days > 0 ? "note" : "small"}>{takes}</p>}
          <div className="actions">
            <ActionButton intent="test" fields={{ revision }} done={t("office.settings.testMailSent")}>
              {t("office.settings.sendMeTestMail")}
            </ActionButton>
            {count > 0 && (
              <ActionButton
                intent="send"
                fields={{ revision }}
                className="button"
                question={t("office.notices.sendQuestion", { count })}
              >
                {t("office.notices.send", { count })}
              </ActionButton>
            )}
          </div>
        </Panel>
      )}
    </Screen>
  );
}
