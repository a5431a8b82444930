import { useState } from "react";
import { useLoaderData, useSearchParams } from "react-router";
import { isOneOf } from "../../../worker/domain/collections.ts";
import type { Widget } from "../../../worker/domain/content-types/fields.ts";
import { contentType, SHEET_TYPES, type TypeName } from "../../../worker/domain/content-types/index.ts";
import { editPath, NEW_ITEM, typesListedAt } from "../../../worker/domain/content-types/screens.ts";
import { MARKET_NAMES } from "../../../worker/domain/market-names.ts";
import { listQuery } from "../../../worker/domain/paging.ts";
import { can } from "../../../worker/domain/permissions.ts";
import { found } from "../../../worker/domain/refusal.ts";
import { STANDINGS } from "../../../worker/domain/standing.ts";
import { ListFilters, optionsOf, type ListFilter } from "../../features/back-office/list-filters.tsx";
import { UploadPanel } from "../../features/back-office/media-panels.tsx";
import { Badge, Panel, Screen } from "../../features/back-office/screen.tsx";
import { Table, type TableColumn } from "../../features/back-office/table.tsx";
import { Form, Submit } from "../../features/forms/form.tsx";
import { useForm } from "../../features/forms/use-form.ts";
import { useSay } from "../../i18n/say.ts";
import { act, byIntent, load, type Page } from "../../routing/handlers.server.ts";
import { useHref } from "../../routing/site.ts";
import { PageLink } from "../../ui/link.tsx";
import { Time } from "../../ui/time.tsx";

function typeOf({ rule, query }: Page): TypeName {
  const types = typesListedAt(rule.path);
  return found(types.find((type) => type === query.get("type")) ?? types[0]);
}

export const loader = load(async (page) => {
  const { services, rule, query, viewer } = page;
  const type = typeOf(page);
  const { plural, label, widget, columns = [], writers, fixed } = contentType(type);
  const { related, ...list } = await services.lists.list(type, listQuery(query));
  const optionsFor = (field: Widget): ListFilter["options"] =>
    "options" in field
      ? field.options
      : field.kind === "markets"
        ? optionsOf(MARKET_NAMES)
        : field.kind === "relation"
          ? related
          : [];
  const mayWrite = can(viewer, writers);
  return {
    ...list,
    type,
    plural,
    label,
    mayWrite,
    columns: columns.map((name) => ({
      name,
      label: found(widget.fields[name]).label,
      options: optionsFor(found(widget.fields[name])),
    })),
    tabs: typesListedAt(rule.path).map((one) => ({
      type: one,
      label: contentType(one).plural,
      path: contentType(one).fixed ? (services.lists.fixedItems(one)[0]?.path ?? "") : `${rule.path}?type=${one}`,
    })),
    newPath: mayWrite && !fixed && type !== "media" && editPath(type, NEW_ITEM),
    hasSheet: isOneOf(SHEET_TYPES, type),
  };
});

export const action = act((page, { text, all }) => {
  const change = (what: "publish" | "withdraw" | "bin" | "restore") => () =>
    page.services.editing.changeMany(typeOf(page), all("ids"), what);
  return byIntent(text("step"), {
    publish: change("publish"),
    withdraw: change("withdraw"),
    bin: change("bin"),
    restore: change("restore"),
  });
});
export { keepTyping as clientAction } from "../../routing/outcome.ts";

type Loaded = Awaited<ReturnType<typeof loader>>;

function Rows({ rows, total, columns, plural, mayWrite }: Loaded) {
  const say = useSay();
  const form = useForm();
  const isBin = useSearchParams()[0].get("standing") === "binned";
  const [ticked, tick] = useState<string[]>([]);
  const chosen = rows.map(({ id }) => id).filter((id) => ticked.includes(id));
  const steps: Record<string, string> = isBin
    ? { restore: say("Wiederherstellen", "Restore") }
    : {
        publish: say("Veröffentlichen", "Publish"),
        withdraw: say("Zurückziehen", "Withdraw"),
        bin: say("In den Papierkorb", "Move to the bin"),
      };

  const labelled = (values: string[], options: ListFilter["options"]) => {
    if (values.length > 1) return values.length === options.length ? say("Alle", "All") : values.join(" ");
    const label = options.find(({ value }) => value === values[0])?.label ?? values[0];
    return typeof label === "object" ? say(label) : label;
  };
  const selection: TableColumn<Loaded["rows"][number]> = {
    label: (
      <label className="check">
        <input
          type="checkbox"
          checked={chosen.length === rows.length}
          onChange={({ target }) => tick(target.checked ? rows.map(({ id }) => id) : [])}
        />
        <span className="unseen">{say("Alle auswählen", "Select all")}</span>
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
    <Form of={form} explains className="item-list">
      <Table
        label={say(plural)}
        rows={rows}
        total={total}
        columns={[
          ...(mayWrite ? [selection] : []),
          {
            label: say("Name", "Name"),
            sort: "title",
            cell: ({ path, title, thumbnail }) => (
              <PageLink to={path} className="named">
                {thumbnail && <img src={thumbnail} alt="" loading="lazy" />}
                {title}
              </PageLink>
            ),
          },
          ...columns.map(({ name, label, options }) => ({
            label: say(label),
            sort: name,
            cell: ({ cells }: Loaded["rows"][number]) => labelled(cells[name] ?? [], options),
          })),
          {
            label: "Status",
            sort: "standing",
            cell: ({ standing }) => <Badge state={standing}>{STANDINGS[standing]}</Badge>,
          },
          { label: say("Geändert", "Changed"), sort: "changedAt", cell: ({ changedAt }) => <Time at={changedAt} /> },
        ]}
      />
      {chosen.length > 0 && (
        <div className="save-bar">
          <span>
            {say("Ausgewählt", "Selected")}: {chosen.length}
          </span>
          {Object.entries(steps).map(([step, label]) => (
            <Submit key={step} className="button quiet" name="step" value={step}>
              {label}
            </Submit>
          ))}
        </div>
      )}
    </Form>
  );
}

export default function Items() {
  const loaded = useLoaderData<typeof loader>();
  const { type, plural, label, tabs, columns, newPath, hasSheet, mayWrite } = loaded;
  const say = useSay();
  const href = useHref();
  const filters = columns
    .filter(({ options }) => options.length > 0)
    .map((column) => ({ ...column, label: say(column.label) }));
  const actions = (
    <>
      {hasSheet && (
        <a className="button quiet" href={href(`csv-export/${type}`)} download>
          {say("CSV exportieren", "Export CSV")}
        </a>
      )}
      {hasSheet && mayWrite && (
        <PageLink className="button quiet" to={`csv-import/${type}`}>
          {say("CSV importieren", "Import CSV")}
        </PageLink>
      )}
      {newPath && (
        <PageLink className="button" to={newPath}>
          {say(`${label.de} anlegen`, `New ${label.en.toLowerCase()}`)}
        </PageLink>
      )}
    </>
  );
  return (
    <Screen key={type} title={say(plural)} actions={actions}>
      {tabs.length > 1 && (
        <nav className="tabs" aria-label={say("Arten", "Kinds")}>
          {tabs.map((tab) => (
            <PageLink key={tab.type} to={tab.path} aria-current={tab.type === type ? "page" : undefined}>
              {say(tab.label)}
            </PageLink>
          ))}
        </nav>
      )}
      {type === "media" && mayWrite && <UploadPanel />}
      <Panel>
        <ListFilters filters={[...filters, { name: "standing", label: "Status", options: optionsOf(STANDINGS) }]} />
        <Rows {...loaded} />
      </Panel>
    </Screen>
  );
}
