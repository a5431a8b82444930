import { useState } from "react";
import { Link, useLoaderData, useRevalidator } from "react-router";
import { isOneOf } from "../../../worker/domain/collections.ts";
import { DEFAULT_LOCALE, type Locale } from "../../../worker/domain/locales.ts";
import { editableLocales } from "../../../worker/domain/permissions.ts";
import { said } from "../../../worker/domain/refusal.ts";
import { Badge, Panel, Screen } from "../../features/back-office/screen.tsx";
import { Table } from "../../features/back-office/table.tsx";
import { TextDesk } from "../../features/editing/text-desk.tsx";
import { useSay } from "../../i18n/say.ts";
import { load } from "../../routing/handlers.server.ts";
import { PageLink } from "../../ui/link.tsx";

export const loader = load(async ({ services, query, viewer, locale: own }) => {
  const locales: Locale[] = editableLocales(viewer).filter((one) => one !== DEFAULT_LOCALE);
  const locale = [query.get("locale"), own, "en-EN", ...locales].find((one) => isOneOf(locales, one));
  return { locale, locales, ...(locale ? await services.translations.tasks(locale) : { texts: [], items: [] }) };
});

const STATES = { missing: said("Fehlt", "Missing"), stale: said("Veraltet", "Stale") };

export default function Translations() {
  const { locale, locales, texts, items } = useLoaderData<typeof loader>();
  const say = useSay();
  const { revalidate } = useRevalidator();
  const [chosen, choose] = useState<string>();
  const position = Math.max(
    0,
    texts.findIndex(({ frontendId }) => frontendId === chosen),
  );
  const task = texts[position];
  const next = () => choose(texts[position + 1]?.frontendId);

  return (
    <Screen title={say("Übersetzungen", "Translations")}>
      <nav className="tabs" aria-label={say("Sprachen", "Locales")}>
        {locales.map((one) => (
          <Link key={one} to={`?locale=${one}`} aria-current={one === locale ? "page" : undefined}>
            {one}
          </Link>
        ))}
      </nav>
      {task && locale ? (
        <div className="with-history">
          <Panel title={[task.page, task.frontendId].filter(Boolean).join(" · ")}>
            <TextDesk
              key={`${task.frontendId}@${locale}`}
              frontendId={task.frontendId}
              language={locale}
              sourceThen={task.sourceThen}
              submitLabel={say("Speichern und weiter", "Save and next")}
              onSaved={() => {
                next();
                void revalidate();
              }}
              cancel={{ label: say("Überspringen", "Skip"), onClick: next, keepsTyping: true }}
            />
          </Panel>
          <Panel title={`${say("Offene Texte", "Open texts")}: ${texts.length}`}>
            <ul className="tasks">
              {texts.map(({ frontendId, state, page, excerpt }) => (
                <li key={frontendId}>
                  <button
                    type="button"
                    aria-current={frontendId === task.frontendId}
                    onClick={() => choose(frontendId)}
                  >
                    <Badge state={state}>{STATES[state]}</Badge> <span className="small">{page}</span> <br /> {excerpt}
                  </button>
                </li>
              ))}
            </ul>
          </Panel>
        </div>
      ) : (
        <Panel>
          <p className="empty" role="status">
            {say("Alle Texte der Seiten sind übersetzt und aktuell.", "All texts on pages are translated and current.")}
          </p>
        </Panel>
      )}
      {items.length > 0 && (
        <Panel title={say("Produkte, Artikel und anderes", "Products, articles and more")}>
          <Table
            label={say("Einträge", "Items")}
            rows={items}
            columns={[
              {
                label: say("Titel", "Title"),
                cell: ({ title, path }) => <PageLink to={`${path}?tab=${locale}`}>{title}</PageLink>,
              },
              { label: "Status", cell: ({ state }) => <Badge state={state}>{STATES[state]}</Badge> },
            ]}
          />
        </Panel>
      )}
    </Screen>
  );
}
