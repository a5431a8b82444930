import { useState } from "react";
import { Link, useLoaderData, useRevalidator } from "react-router";
import { Badge, Panel, Screen } from "#app/features/back-office/screen.tsx";
import { Table } from "#app/features/back-office/table.tsx";
import { TextEditor } from "#app/features/editing/text-editor.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { isOneOf } from "#domain/collections.ts";
import { DEFAULT_LOCALE, type Locale } from "#domain/locales.ts";
import { listQuery } from "#domain/paging.ts";
import { editableLocales } from "#domain/permissions.ts";
import * as translations from "#worker/services/content/translations.ts";

export const loader = load(async ({ context, query, viewer, locale: own }) => {
  const locales: Locale[] = editableLocales(viewer).filter((one) => one !== DEFAULT_LOCALE);
  const locale = [query.get("locale"), own, "en-EN", ...locales].find((one) => isOneOf(locales, one));
  return {
    locale,
    locales,
    ...(locale
      ? await translations.tasks(context, locale, listQuery(query))
      : { texts: [], items: { rows: [], total: 0 } }),
  };
});

const STATES = { missing: "office.translations.missing", stale: "office.translations.stale" } as const;

export default function Translations() {
  const t = useT();
  const { locale, locales, texts, items } = useLoaderData<typeof loader>();
  const { revalidate } = useRevalidator();
  const [chosen, choose] = useState<string>();
  const position = Math.max(
    0,
    texts.findIndex(({ frontendId }) => frontendId === chosen),
  );
  const task = texts[position];
  const next = () => choose(texts[position + 1]?.frontendId);

  return (
    <Screen title={t("office.translations.translations")}>
      <nav className="tabs" aria-label={t("office.translations.locales")}>
        {locales.map((one) => (
          <Link key={one} to={`?locale=${one}`} aria-current={one === locale ? "page" : undefined}>
            {one}
          </Link>
        ))}
      </nav>
      {task && locale ? (
        <div className="with-history">
          <Panel title={[task.page, task.frontendId].filter(Boolean).join(" · ")}>
            <TextEditor
              key={`${task.frontendId}@${locale}`}
              frontendId={task.frontendId}
              language={locale}
              sourceThen={task.sourceThen}
              submitLabel={t("office.translations.saveAndNext")}
              onSaved={() => {
                next();
                void revalidate();
              }}
              cancel={{ label: t("office.translations.skip"), onClick: next, keepsTyping: true }}
            />
          </Panel>
          <Panel title={`${t("office.translations.openTexts")}: ${texts.length}`}>
            <ul className="tasks">
              {texts.map(({ frontendId, state, page, excerpt }) => (
                <li key={frontendId}>
                  <button
                    type="button"
                    aria-current={frontendId === task.frontendId}
                    onClick={() => choose(frontendId)}
                  >
                    <Badge state={state}>{t(STATES[state])}</Badge> <span className="small">{page}</span> <br />{" "}
                    {excerpt}
                  </button>
                </li>
              ))}
            </ul>
          </Panel>
        </div>
      ) : (
        <Panel>
          <p className="empty" role="status">
            {t("office.translations.allDone")}
          </p>
        </Panel>
      )}
      {items.total > 0 && (
        <Panel title={t("office.translations.productsArticlesAndMore")}>
          <Table
            label={t("office.translations.items")}
            {...items}
            columns={[
              {
                label: t("office.common.title"),
                cell: ({ title, href }) => <Link to={`${href}?tab=${locale}`}>{title}</Link>,
              },
              {
                label: t("office.common.status"),
                cell: ({ state }) => <Badge state={state}>{t(STATES[state])}</Badge>,
              },
            ]}
          />
        </Panel>
      )}
    </Screen>
  );
}
