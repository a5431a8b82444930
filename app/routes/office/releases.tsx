import { redirect, useLoaderData } from "react-router";
import { ListFilters, optionsOf } from "#app/features/back-office/list-filters.tsx";
import { Screen } from "#app/features/back-office/screen.tsx";
import { Panel } from "#app/features/back-office/screen.tsx";
import { Table } from "#app/features/back-office/table.tsx";
import { rejectIncompleteTimes } from "#app/features/back-office/times.ts";
import { Form, Submit } from "#app/features/forms/form.tsx";
import { useForm } from "#app/features/forms/use-form.ts";
import { ReleaseBadge, ReleaseFields } from "#app/features/releases/parts.tsx";
import { act, byIntent, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { typedTime } from "#app/routing/times.server.ts";
import { PageLink } from "#app/ui/link.tsx";
import { Time } from "#app/ui/time.tsx";
import { pathTo } from "#domain/addresses/paths.ts";
import { listQuery } from "#domain/paging.ts";
import { can } from "#domain/permissions.ts";
import { RELEASE_STATES } from "#domain/releases/release.ts";
import * as editing from "#worker/services/releases/editing.ts";
import * as lists from "#worker/services/releases/lists.ts";
export const loader = load(async ({ context, query, viewer }) => ({
  ...(await lists.list(context, listQuery(query))),
  mayCreate: can(viewer, "releases:write"),
  mayApprove: can(viewer, "releases:approve"),
}));

export const action = act(({ context, locale, showRelease }, { intent, text }) =>
  byIntent(intent, {
    choose: () => showRelease(text("id") || undefined),
    async create() {
      const id = await editing.create(context, {
        name: text("name"),
        publishAt: await typedTime(context, "publishAt", text("publishAt")),
      });
      showRelease(id);
      return redirect(pathTo("office/release", locale, { id }), 303);
    },
  }),
);

export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

export default function Releases() {
  const t = useT();
  const { rows, total, mayCreate, mayApprove } = useLoaderData<typeof loader>();
  const form = useForm({ intent: "create" });
  const title = t("menu.releases");
  const states = {
    ...(mayApprove && { mine: "office.releases.waitingForMe" as const }),
    overdue: "office.releases.overdue" as const,
    ...RELEASE_STATES,
  };
  return (
    <Screen title={title}>
      {mayCreate && (
        <Panel title={t("office.releases.newRelease")}>
          <p>{t("office.releases.lead")}</p>
          <Form of={form} explains>
            <ReleaseFields span={3} />
            <Submit onClick={rejectIncompleteTimes}>{t("office.releases.create")}</Submit>
          </Form>
        </Panel>
      )}
      <Panel>
        <ListFilters
          filters={[
            {
              name: "state",
              label: t("office.common.status"),
              any: t("office.releases.allWaiting"),
              options: optionsOf(states, t),
            },
          ]}
        />
        <Table
          label={title}
          rows={rows}
          total={total}
          empty={t("office.releases.none")}
          columns={[
            {
              label: t("office.common.name"),
              sort: "name",
              cell: ({ id, name }) => (
                <PageLink to="office/release" params={{ id }}>
                  {name}
                </PageLink>
              ),
            },
            { label: t("office.common.status"), cell: (release) => <ReleaseBadge {...release} /> },
            { label: t("fields.markets"), cell: ({ markets }) => markets.join(" ") },
            {
              label: t("office.releases.time"),
              sort: "publishAt",
              cell: ({ publishAt }) => publishAt && <Time at={publishAt} />,
            },
            { label: t("office.records.by"), cell: ({ createdBy }) => createdBy },
            { label: t("office.common.changed"), sort: "changedAt", cell: ({ changedAt }) => <Time at={changedAt} /> },
          ]}
        />
      </Panel>
    </Screen>
  );
}
