import type { Locale, MessageId } from "offizin";
import { Badge, Link, Panel, STATES, TextEditor, useChangedQuery, useT } from "offizin/ui";
import { useRef, useState } from "react";
import { useRevalidator } from "react-router";
import type { tasks } from "../services/tasks.ts";

/** The pages' texts, one after the other. */
export function TextTasks({
  texts: { rows: texts, total, page, pages },
  locale,
}: {
  texts: Awaited<ReturnType<typeof tasks>>["texts"];
  locale: Locale;
}) {
  const t = useT();
  const changed = useChangedQuery();
  const pageLink = (to: number, label: MessageId) => (
    <Link className="button quiet" href={changed({ textPage: String(to) })}>
      {t(label)}
    </Link>
  );
  const { revalidate } = useRevalidator();
  const [chosen, choose] = useState<string>();
  const position = Math.max(
    0,
    texts.findIndex(({ frontendId }) => frontendId === chosen),
  );
  const task = texts[position];
  const next = () => choose(texts[position + 1]?.frontendId);
  const panels = useRef<HTMLDivElement>(null);
  if (!task) return null;

  // A text takes the focus when it opens. The one that is open already has to be given it back.
  const open = (frontendId: string) => {
    choose(frontendId);
    if (frontendId === task.frontendId) panels.current?.querySelector<HTMLElement>("[contenteditable], input")?.focus();
  };

  return (
    <div className="with-history" ref={panels}>
      <Panel title={task.place}>
        {task.waitsIn && <p className="note">{t("editing.translationWaits", { release: task.waitsIn })}</p>}
        <TextEditor
          key={task.frontendId}
          frontendId={task.frontendId}
          language={locale}
          sourceThen={task.sourceThen}
          submitLabel={t("office.translations.saveAndNext")}
          onSaved={() => {
            next();
            void revalidate();
          }}
          skip={{ label: t("office.translations.skip"), onClick: next }}
        />
      </Panel>
      <Panel title={`${t("office.translations.openTexts")}: ${total}`}>
        <ul className="tasks">
          {texts.map(({ frontendId, state, place, excerpt }) => (
            <li key={frontendId}>
              <button type="button" aria-current={frontendId === task.frontendId} onClick={() => open(frontendId)}>
                <Badge state={state}>{t(STATES[state])}</Badge> <span className="small">{place}</span> <br /> {excerpt}
              </button>
            </li>
          ))}
        </ul>
        {pages > 1 && (
          <nav className="actions" aria-label={t("office.translations.openTexts")}>
            {page > 1 && pageLink(page - 1, "office.list.previous")}
            {page < pages && pageLink(page + 1, "office.list.next")}
          </nav>
        )}
      </Panel>
    </div>
  );
}
