import {
  DEFAULT_LOCALE,
  editableLocales,
  found,
  isConflict,
  isOneOf,
  listQuery,
  type Locale,
  pageNumber,
} from "offizin";
import { load, openTranslation, waitingRelease } from "offizin/server";
import {
  ActiveFirst,
  Badge,
  ItemTranslation,
  ListFilters,
  PageLink,
  Panel,
  RootContext,
  Screen,
  STATES,
  Table,
  useChangedQuery,
  useRootData,
  useT,
  type Waiting,
} from "offizin/ui";
import { TYPE_NAMES } from "offizin/view";
import { useState } from "react";
import { Link, useBlocker, useLoaderData, useLocation, useNavigate } from "react-router";
import { translationExportPath } from "../../domain/paths.ts";
import { tasks } from "../../services/tasks.ts";
import { TextTasks } from "../../ui/text-tasks.tsx";

export const loader = load(async ({ context: asked, query, viewer, locale: own }) => {
  const locales: Locale[] = editableLocales(viewer).filter((one) => one !== DEFAULT_LOCALE);
  const locale = [query.get("locale"), own, "en-EN", ...locales].find((one) => isOneOf(locales, one));
  const release = await waitingRelease(asked, query.get("release") || asked.release);
  const context = { ...asked, release: release?.id };
  const [type, id] = query.get("item")?.split("/") ?? [];
  const item = id ? { type: found(TYPE_NAMES.find((one) => one === type)), id } : undefined;
  // One that has been withdrawn since the list was shown is no longer in it.
  const unlessGone = (error: unknown) => (isConflict(error) ? undefined : Promise.reject(error));
  const opened = locale && item && (await openTranslation(context, item, locale).catch(unlessGone));
  return {
    locale,
    locales,
    release,
    editing: item && opened ? { item, opened } : undefined,
    list:
      locale && !opened ? await tasks(context, locale, listQuery(query), pageNumber(query.get("textPage"))) : undefined,
  };
});

/** In place of a release's id. */
const LIVE = "none";

const useLoaded = () => useLoaderData<typeof loader>();

function Editing({
  locale,
  editing,
}: {
  locale: Locale;
  editing: NonNullable<ReturnType<typeof useLoaded>["editing"]>;
}) {
  const t = useT();
  const [navigate, changed] = [useNavigate(), useChangedQuery()];
  const [isUnsaved, setUnsaved] = useState(false);
  useBlocker(({ nextLocation }) => isUnsaved && !nextLocation.state && !confirm(t("editing.confirmDiscard")));
  return (
    <Panel title={editing.opened.title}>
      <Link to={changed({ item: "" })} className="small">
        ‹ {t("office.translations.items")}
      </Link>
      <ItemTranslation
        {...editing}
        locale={locale}
        onTyping={setUnsaved}
        onSaved={(waiting) => void navigate(changed({ item: "" }), { state: { waiting } })}
      />
    </Panel>
  );
}

function Items({ items }: NonNullable<ReturnType<typeof useLoaded>["list"]>) {
  const t = useT();
  const changed = useChangedQuery();
  return (
    <Panel title={t("office.translations.productsArticlesAndMore")}>
      <ListFilters />
      <Table
        label={t("office.translations.items")}
        {...items}
        empty={t("office.translations.noItems")}
        columns={[
          {
            label: t("office.common.title"),
            cell: ({ type, id, title, idle }) => (
              <>
                <Link to={changed({ item: `${type}/${id}` })}>{title}</Link>
                {idle && <span className="small own-line">{t(idle)}</span>}
              </>
            ),
          },
          {
            label: t("office.common.kind"),
            cell: ({ kind, form }) => (form ? <Link to={form}>{t(kind)}</Link> : t(kind)),
          },
          { label: t("office.common.status"), cell: ({ state }) => <Badge state={state}>{t(STATES[state])}</Badge> },
          {
            label: t("office.translations.fields"),
            cell: ({ fields }) => fields.slice(0, 6).join(", ") + (fields.length > 6 ? " …" : ""),
          },
        ]}
      />
    </Panel>
  );
}

export default function Translations() {
  const t = useT();
  const root = useRootData();
  const { locale, locales, release, editing, list } = useLoaded();
  const [navigate, changed] = [useNavigate(), useChangedQuery()];
  const { waiting } = (useLocation().state ?? {}) as { waiting?: Waiting };
  const download = (format: "xliff12" | "xlsx", label: string) =>
    locale && (
      <a className="button quiet" href={translationExportPath(locale, format, release?.id)} download>
        {label}
      </a>
    );
  const actions = (
    <>
      {download("xliff12", t("office.translations.exportXliff"))}
      {download("xlsx", t("office.translations.exportWorkbook"))}
      <PageLink to="office/translation-import" className="button quiet">
        {t("office.translations.import")}
      </PageLink>
    </>
  );

  return (
    <Screen title={t("office.translations.translations")} actions={actions}>
      <div className="list-filters">
        <nav className="tabs" aria-label={t("office.translations.locales")}>
          <ActiveFirst of={locales} idOf={(one) => (one === locale ? "" : one)}>
            {(some) =>
              some.map((one) => (
                <Link key={one} to={changed({ locale: one })} aria-current={one === locale ? "page" : undefined}>
                  {one}
                </Link>
              ))
            }
          </ActiveFirst>
        </nav>
        <select
          aria-label={t("office.translations.scope")}
          value={release?.id ?? LIVE}
          onChange={({ target }) => void navigate(changed({ release: target.value, item: "" }))}
        >
          <option value={LIVE}>{t("office.translations.publishedAndScheduled")}</option>
          {root.staff?.working?.releases.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </div>
      {waiting && (
        <a className="note" href={waiting.href} role="status">
          {waiting.text}
        </a>
      )}
      {/* What is saved here goes into the release that this screen shows. */}
      <RootContext
        value={{ ...root, staff: root.staff && { ...root.staff, release } }}
        key={`${locale} ${release?.id} ${editing?.item.id}`}
      >
        {locale && editing && <Editing locale={locale} editing={editing} />}
        {locale && list && <TextTasks texts={list.texts} locale={locale} />}
        {list?.texts.total === 0 && (
          <Panel>
            <p className="empty" role="status">
              {t("office.translations.allDone")}
            </p>
          </Panel>
        )}
        {list && <Items {...list} />}
      </RootContext>
    </Screen>
  );
}
