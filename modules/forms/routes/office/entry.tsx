import { pathTo } from "offizin";
import { act, byIntent, load } from "offizin/server";
import { ActionButton, Panel, Screen, Time, usePathTo, useT } from "offizin/ui";
import { redirect, useLoaderData } from "react-router";
import { ENTRY_STATES } from "../../domain/names.ts";
import { acceptEntry, deleteEntry, readEntry } from "../../services/entries.ts";

export const loader = load(({ context, id }) => readEntry(context, id));

export const action = act(({ context, id, locale }, { intent }) =>
  byIntent(intent, {
    accept: () => acceptEntry(context, id),
    delete: async () => redirect(pathTo("office/entries", locale, { id: await deleteEntry(context, id) }), 303),
  }),
);
export { keepTyping as clientAction } from "offizin/ui";

export default function Entry() {
  const t = useT();
  const hrefOf = usePathTo();
  const { id, form, name, email, locale, answers, shownState, createdAt, keptUntil } = useLoaderData<typeof loader>();
  const actions = (
    <>
      {shownState === "suspect" && <ActionButton intent="accept">{t("office.entries.accept")}</ActionButton>}
      <ActionButton intent="delete" className="button danger" question={t("office.entries.deleteQuestion")}>
        {t("office.entries.delete")}
      </ActionButton>
    </>
  );
  return (
    <Screen
      key={id}
      title={name || email || t("office.entries.unnamed")}
      back={{ href: hrefOf("office/entries", { id: form }), label: t("menu.entries") }}
      actions={actions}
    >
      <Panel>
        <p className="small">
          {t(ENTRY_STATES[shownState])} · <Time at={createdAt} /> · {locale} · {t("office.entries.keptUntil")}{" "}
          <Time at={keptUntil} />
        </p>
        <dl className="facts">
          {answers.map(({ id: asked, kind, question, answer }) => (
            <div key={asked}>
              <dt>{question}</dt>
              <dd>
                {kind === "file" && answer ? (
                  <a href={hrefOf("office/entry-file", { id, query: { question: asked } })} target="_blank">
                    {answer}
                  </a>
                ) : (
                  (kind === "consent" && answer ? t("office.entries.agreed") : answer) || "–"
                )}
              </dd>
            </div>
          ))}
        </dl>
      </Panel>
    </Screen>
  );
}
