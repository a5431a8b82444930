import { useLoaderData, useSearchParams } from "react-router";
import { ListFilters } from "#app/features/back-office/list-filters.tsx";
import { Panel, Screen } from "#app/features/back-office/screen.tsx";
import { Table, useChangedQuery } from "#app/features/back-office/table.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import { Link } from "#app/ui/link.tsx";
import { Time } from "#app/ui/time.tsx";
import { listQuery } from "#domain/paging.ts";
import * as audit from "#worker/services/office/audit.ts";

export const loader = load(({ context, query }) => audit.list(context, listQuery(query)));

export default function Audit() {
  const t = useT();
  const [query] = useSearchParams();
  const changed = useChangedQuery();
  const exported = usePathTo()("office/audit-export");
  const { rows, total, authors } = useLoaderData<typeof loader>();
  const title = t("office.audit.auditLog");
  return (
    <Screen
      title={title}
      actions={["xlsx", "csv"].map((format) => (
        <a key={format} className="button quiet" href={exported + changed({ format })} download>
          {t("office.audit.export", { format: format.toUpperCase() })}
        </a>
      ))}
    >
      <Panel>
        <ListFilters
          filters={[
            {
              name: "author",
              label: t("office.audit.who"),
              options: authors.map((value) => ({ value, label: value })),
            },
          ]}
        >
          {(["from", "to"] as const).map((name) => (
            <label key={name} className="check">
              {t(name === "from" ? "office.audit.from" : "office.audit.to")}
              <input type="date" name={name} defaultValue={query.get(name) ?? ""} />
            </label>
          ))}
        </ListFilters>
        {query.has("item") && (
          <p>
            <Link href={changed({ item: "" })}>{t("office.audit.allItems")}</Link>
          </p>
        )}
        <Table
          label={title}
          rows={rows}
          total={total}
          columns={[
            { label: t("office.audit.when"), sort: "at", cell: ({ at }) => <Time at={at} /> },
            { label: t("office.audit.who"), sort: "author", cell: ({ author }) => author },
            { label: t("office.audit.action"), sort: "action", cell: ({ actionName }) => actionName },
            {
              label: t("office.audit.what"),
              cell: ({ type, id, subject }) => (
                <Link href={changed({ item: `${type}/${id}` })} title={t("office.audit.onlyThis")}>
                  {subject}
                </Link>
              ),
            },
            { label: t("office.audit.note"), cell: ({ note }) => note },
          ]}
        />
      </Panel>
    </Screen>
  );
}
