import { listQuery } from "offizin";
import { load } from "offizin/server";
import { Badge, Link, ListFilters, PageLink, Panel, Screen, Table, Time, usePathTo, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { listBatches, listOfBatch } from "../../services/batches.ts";

/** Stands in the address for the complaints that name no batch. */
const NO_BATCH = "-";

export const loader = load(async ({ context, query }) => {
  const batch = query.get("batch");
  return batch
    ? { batch, ofBatch: await listOfBatch(context, batch, listQuery(query)) }
    : { batches: await listBatches(context, listQuery(query)) };
});

function OfBatch({
  batch,
  rows,
  total,
}: { batch: string } & NonNullable<Awaited<ReturnType<typeof loader>>["ofBatch"]>) {
  const t = useT();
  const title = batch === NO_BATCH ? t("office.complaints.noBatch") : `${t("office.complaints.batch")} ${batch}`;
  return (
    <Screen title={title} back={{ href: usePathTo()("office/complaints"), label: t("menu.complaints") }}>
      <Panel>
        <Table
          label={title}
          rows={rows}
          total={total}
          columns={[
            { label: t("fields.product"), cell: ({ href, product }) => <Link href={href}>{product}</Link> },
            { label: t("office.common.content"), cell: ({ text }) => text },
            { label: t("office.complaints.locale"), cell: ({ locale }) => locale },
            {
              label: t("office.common.status"),
              cell: ({ isOpen }) => (
                <Badge state={isOpen ? "open" : "done"}>
                  {t(isOpen ? "office.people.open" : "office.common.done")}
                </Badge>
              ),
            },
            { label: t("office.inbox.received"), cell: ({ createdAt }) => <Time at={createdAt} /> },
          ]}
        />
      </Panel>
    </Screen>
  );
}

export default function Complaints() {
  const t = useT();
  const loaded = useLoaderData<typeof loader>();
  if (loaded.ofBatch) return <OfBatch batch={loaded.batch} {...loaded.ofBatch} />;
  return (
    <Screen title={t("menu.complaints")}>
      <Panel>
        <ListFilters />
        <Table
          about={t("office.about.complaints")}
          label={t("menu.complaints")}
          {...loaded.batches}
          columns={[
            {
              label: t("office.complaints.batch"),
              cell: ({ batch }) => (
                <PageLink to="office/complaints" params={{ query: { batch: batch || NO_BATCH } }}>
                  {batch || t("office.complaints.noBatch")}
                </PageLink>
              ),
            },
            { label: t("fields.product"), cell: ({ products }) => products.replace(/,(?! )/g, ", ") },
            {
              label: t("menu.complaints"),
              cell: ({ count, isGathering }) => (isGathering ? <Badge state="overdue">{String(count)}</Badge> : count),
            },
            { label: t("office.people.open"), cell: ({ open }) => open },
            { label: t("office.complaints.last"), cell: ({ last }) => <Time at={last} /> },
          ]}
        />
      </Panel>
    </Screen>
  );
}
