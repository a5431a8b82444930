import { load } from "offizin/server";
import { Badge, PageLink, Panel, Screen, Table, Time, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { listForms } from "../../services/entries.ts";

export const loader = load(async ({ context }) => ({ forms: await listForms(context) }));

export default function EntryLists() {
  const t = useT();
  return (
    <Screen title={t("menu.entries")}>
      <Panel>
        <Table
          about={t("office.about.entries")}
          label={t("menu.forms")}
          rows={useLoaderData<typeof loader>().forms}
          columns={[
            {
              label: t("fields.form"),
              cell: ({ id, title }) => (
                <PageLink to="office/entries" params={{ id }}>
                  {title}
                </PageLink>
              ),
            },
            {
              label: t("office.common.status"),
              cell: ({ isOpen }) => (
                <Badge state={isOpen ? "published" : "draft"}>
                  {t(isOpen ? "office.entries.running" : "office.entries.notRunning")}
                </Badge>
              ),
            },
            { label: t("office.entries.last"), cell: ({ last }) => last && <Time at={last} /> },
          ]}
        />
      </Panel>
    </Screen>
  );
}
