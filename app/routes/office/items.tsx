import { useState } from "react";
import { useLoaderData, useSearchParams } from "react-router";
import { FileGrid } from "#app/features/back-office/file-grid.tsx";
import { ActiveFirst, useActiveFirst } from "#app/features/back-office/inactive.tsx";
import { ListFilters, optionsOf, type ListFilter } from "#app/features/back-office/list-filters.tsx";
import { Badge, Panel, Places, Screen } from "#app/features/back-office/screen.tsx";
import { Table, type TableColumn } from "#app/features/back-office/table.tsx";
import { panelsOf } from "#app/features/back-office/type-panels.tsx";
import { useReloadOnConflict } from "#app/features/back-office/use-reload-on-conflict.ts";
import { SeenBy } from "#app/features/back-office/visibility.tsx";
import { Input } from "#app/features/forms/fields.tsx";
import { Form, Submit } from "#app/features/forms/form.tsx";
import { useForm } from "#app/features/forms/use-form.ts";
import { ExportButtons } from "#app/features/spreadsheets/export-buttons.tsx";
import { act, byIntent, load, type PageRequest } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo, useRootData } from "#app/routing/root-data.ts";
import { Link, PageLink } from "#app/ui/link.tsx";
import { Slot } from "#app/ui/slot.tsx";
import { Time, useDayText } from "#app/ui/time.tsx";
import { mapValues, mergeTables } from "#domain/collections.ts";
import { contentType, type TypeName } from "#domain/content-types/index.ts";
import type { Widget } from "#domain/content/fields.ts";
import { PUBLICATION_STATES, STATE_PARAMETER, stateLabel } from "#domain/content/publication.ts";
import { createPath, listPath, newItemLabel, typesListedAt } from "#domain/content/screens.ts";
import { hasTranslations } from "#domain/content/walk.ts";
import { found } from "#domain/errors.ts";
import { MARKET_NAMES } from "#domain/markets/names.ts";
import type { Message } from "#domain/messages.ts";
import { listQuery } from "#domain/paging.ts";
import { can } from "#domain/permissions.ts";
import * as editing from "#worker/services/content/editing.ts";
import { affectedBy, screensOf } from "#worker/services/content/item-screens.ts";
import * as lists from "#worker/services/content/lists.ts";
import { languageNoteOnDrafts } from "#worker/services/content/notes.ts";
import type { Plan } from "#worker/services/content/plan.ts";
import { titleFor } from "#worker/services/content/titles.ts";
import { exportChoices } from "#worker/services/spreadsheets/item-export.ts";

function typeOf({ route, query }: PageRequest): TypeName {
  const types = typesListedAt(route);
  return found(types.find((type) => type === query.get("type")) ?? types[0]);
}

export const loader = load(async (page) => {
  const { context, route, query, viewer, locale, t } = page;
  const type = typeOf(page);
  const { plural, widget, columns = [], writers, fixed, uploaded, csv, urgent, screens } = contentType(type);
  const asked = listQuery(query);
  // Files show as a grid, the newest first.
  const { related, values, ...list } = await lists.list(
    context,
    type,
    uploaded && !asked.sort ? { ...asked, sort: "changedAt", descending: true } : asked,
  );

  const optionsFor = (field: Widget): ListFilter["options"] => {
    if ("options" in field) return field.options.map(({ value, label }) => ({ value, label: t(label) }));
    return field.kind === "markets"
      ? optionsOf(MARKET_NAMES, t)
      : field.kind === "relation"
        ? related.map(({ id, title }) => ({ value: id, label: title }))
        : [];
  };
  const tabOf = (one: TypeName) => ({
    type: one,
    label: t(contentType(one).plural),
    href: lists.fixedItems(context, one)[0]?.href ?? listPath(one, locale),
  });
  const mayWrite = can(viewer, writers);

  return {
    ...list,
    type,
    title: t(plural),
    mayWrite,
    isUrgent: urgent ?? false,
    isGrid: uploaded ?? false,
    about: screens?.lead && t(screens.lead),
    columns: columns.map((name) => {
      const field = found(widget.fields[name]);
      return {
        name,
        label: t(field.label),
        options: values[name]?.map((value) => ({ value, label: value })) ?? optionsFor(field),
      };
    }),
    // These exist before anyone has saved them, and so before they have a row.
    fixedItems: fixed && lists.fixedItems(context, type),
    tabs: typesListedAt(route).map(tabOf),
    create: mayWrite && !fixed && !uploaded && { label: newItemLabel(type, t), href: createPath(type, locale) },
    exported: csv && { columns: exportChoices(type, t), hasLocales: hasTranslations(widget) },
  };
});

/** What an item's form would have said before this step. */
async function warningOn(page: PageRequest, step: string, ids: string[]): Promise<Message | undefined> {
  const [{ context }, type] = [page, typeOf(page)];
  if (step === "publish") return languageNoteOnDrafts(context, type, ids);
  return (await affectedBy(context, type, ids))?.question;
}

/** Nothing for what waits, since the form then says for what. */
async function whoSees({ context }: PageRequest, plans: Plan[]) {
  const shown =
    context.release || context.receipt.waiting ? [] : plans.filter(({ type }) => "address" in contentType(type));
  const visibilities = await editing.visibilitiesOf(context, shown);
  return shown.map((plan, index) => ({
    id: plan.id,
    title: titleFor(context, plan),
    markets: visibilities[index] ?? [],
  }));
}

export const action = act(async (page, { text, all, values }) => {
  const change = (step: "publish" | "withdraw" | "bin" | "restore") => async () => {
    const ids = all("ids");
    await editing.requireListAsShown(page.context, typeOf(page), ids);
    const warning = all("warnsOf").includes(step) && (await warningOn(page, step, ids));
    if (warning) return { warning: page.t(warning), step, ids };
    const plans = await editing.changeMany(page.context, typeOf(page), ids, step, text("reason").slice(0, 1000));
    return { published: step === "publish" ? await whoSees(page, plans) : [] };
  };
  const added = mergeTables((await screensOf(typeOf(page))).map(({ steps }) => steps));
  return byIntent(text("step"), {
    ...mapValues(added, (step) => async () => ({ changed: await step?.(page.context, all("ids"), values) })),
    publish: change("publish"),
    withdraw: change("withdraw"),
    bin: change("bin"),
    restore: change("restore"),
  });
});
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

type Loaded = Awaited<ReturnType<typeof loader>>;

interface Answer {
  warning?: string;
  step?: string;
  ids?: string[];
  changed?: number;
  published?: Awaited<ReturnType<typeof whoSees>>;
}

function Rows({ type, rows, total, columns, title: listTitle, mayWrite, isUrgent, isGrid, about }: Loaded) {
  const t = useT();
  const form = useForm<Answer>();
  useReloadOnConflict(form);

  const { release } = useRootData().staff ?? {};
  const [isAsked, setAsked] = useState(false);
  if (form.failure?.fields.reason ? !isAsked : isAsked && form.done) setAsked(!isAsked);
  const isBin = useSearchParams()[0].get(STATE_PARAMETER) === "binned";
  const [ticked, tick] = useState<string[]>([]);
  const chosen = rows.map(({ id }) => id).filter((id) => ticked.includes(id));
  // A warning is for the items that it was given for.
  const warned = form.done?.result.ids?.join() === chosen.join() ? form.done?.result : undefined;
  const steps: Record<string, string> = isBin
    ? { restore: t("office.common.restore") }
    : {
        publish: t(
          release
            ? "office.items.addToRelease"
            : warned?.step === "publish"
              ? "office.items.publishAnyway"
              : "office.common.publish",
        ),
        withdraw: t("office.common.withdraw"),
        bin: t("office.common.moveToBin"),
      };

  const dayText = useDayText();
  const activeFirst = useActiveFirst();
  const labelled = (stored: string[], options: ListFilter["options"]) => {
    const { active, inactive } = activeFirst(stored);
    const values = active.length > 0 ? active : inactive;
    if (values.length > 1)
      return active.length === activeFirst(options, ({ value }) => value).active.length
        ? t("office.items.all")
        : values.join(" ");
    return options.find(({ value }) => value === values[0])?.label ?? values[0]?.replace(/^\d{4}-\d\d-\d\d$/, dayText);
  };
  const selection: TableColumn<Loaded["rows"][number]> = {
    label: (
      <label className="check">
        <input
          type="checkbox"
          checked={chosen.length === rows.length}
          onChange={({ target }) => tick(target.checked ? rows.map(({ id }) => id) : [])}
        />
        <span className="unseen">{t("office.items.selectAll")}</span>
      </label>
    ),
    cell: ({ id, title }) => (
      <input
        type="checkbox"
        name="ids"
        value={id}
        aria-label={title}
        checked={chosen.includes(id)}
        onChange={({ target }) => tick(target.checked ? [...chosen, id] : chosen.filter((other) => other !== id))}
      />
    ),
  };
  return (
    <Form
      of={form}
      explains
      className="item-list"
      shownState={String(Math.max(...rows.map(({ changedAt }) => changedAt)))}
    >
      <div role="status">
        {form.done?.result.published?.map(({ id, title, markets }) => (
          <p key={id} className="small">
            <strong>{title}</strong> · <SeenBy markets={markets} />
          </p>
        ))}
      </div>
      {isGrid && rows.length > 0 ? (
        <FileGrid rows={rows} total={total} selection={mayWrite ? selection : undefined} />
      ) : (
        <Table
          label={listTitle}
          rows={rows}
          total={total}
          about={about}
          columns={[
            // An urgent item is begun and ended on its own screen, which says what follows.
            ...(mayWrite && !isUrgent ? [selection] : []),
            {
              label: t("office.common.name"),
              sort: "title",
              cell: ({ href, title, thumbnail }) => (
                <Link href={href} className="named">
                  {thumbnail && <img src={thumbnail} alt="" loading="lazy" />}
                  {title}
                </Link>
              ),
            },
            ...columns.map(({ name, label, options }) => ({
              label,
              sort: name,
              cell: ({ cells }: Loaded["rows"][number]) => labelled(cells[name] ?? [], options),
            })),
            {
              label: t("office.common.status"),
              sort: STATE_PARAMETER,
              cell: ({ state, hasEnded }) => <Badge state={state}>{t(stateLabel(state, hasEnded))}</Badge>,
            },
            { label: t("office.common.changed"), sort: "changedAt", cell: ({ changedAt }) => <Time at={changedAt} /> },
          ]}
        />
      )}
      {chosen.length > 0 && (
        <div className="save-bar">
          <span>
            {t("office.items.selected")}: {chosen.length}
          </span>
          {warned && <strong role="alert">{warned.warning}</strong>}
          {!release &&
            !isAsked &&
            Object.keys(steps)
              .filter((step) => step !== warned?.step)
              .map((step) => <input key={step} type="hidden" name="warnsOf" value={step} />)}
          {isAsked && <Input name="reason" label={t("editing.reason")} required />}
          {Object.entries(steps).map(([step, label]) => (
            <Submit key={step} className="button quiet" name="step" value={step}>
              {label}
            </Submit>
          ))}
          {!isBin && (
            <Slot
              parts={panelsOf(type).flatMap(({ forSelection }) => forSelection ?? [])}
              done={form.done?.result.changed}
            />
          )}
        </div>
      )}
    </Form>
  );
}

export default function Items() {
  const t = useT();
  const loaded = useLoaderData<typeof loader>();
  const { type, title, tabs, columns, fixedItems, create, exported, mayWrite } = loaded;
  const hrefOf = usePathTo();
  const filters = columns.filter(({ options }) => options.length > 0);

  const actions = (
    <>
      {exported && <ExportButtons address={hrefOf("office/item-export", { id: type })} {...exported} />}
      {exported && mayWrite && (
        <PageLink className="button quiet" to="office/item-import" params={{ id: type }}>
          {t("office.common.importCsv")}
        </PageLink>
      )}
      <Slot parts={panelsOf(type).flatMap(({ listActions }) => listActions ?? [])} />
      {create && (
        <Link className="button" href={create.href}>
          {create.label}
        </Link>
      )}
    </>
  );
  return (
    <Screen key={type} title={title} actions={actions}>
      {tabs.length > 1 && (
        <nav className="tabs" aria-label={t("office.items.kinds")}>
          {tabs.map((tab) => (
            <Link key={tab.type} href={tab.href} aria-current={tab.type === type ? "page" : undefined}>
              {tab.label}
            </Link>
          ))}
        </nav>
      )}
      {mayWrite && <Slot parts={panelsOf(type).flatMap(({ aboveList }) => aboveList ?? [])} />}
      <Panel>
        {fixedItems ? (
          <ActiveFirst of={fixedItems} idOf={({ id }) => id}>
            {(some) => <Places of={some} />}
          </ActiveFirst>
        ) : (
          <>
            <ListFilters
              filters={[
                ...filters,
                { name: STATE_PARAMETER, label: t("office.common.status"), options: optionsOf(PUBLICATION_STATES, t) },
                ...(loaded.isGrid
                  ? [
                      {
                        name: "sort",
                        label: t("office.list.order"),
                        any: t("office.list.newestFirst"),
                        options: [{ value: "title", label: t("office.list.byName") }],
                      },
                    ]
                  : []),
              ]}
            />
            <Rows {...loaded} />
          </>
        )}
      </Panel>
    </Screen>
  );
}
