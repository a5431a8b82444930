import { listQuery } from "offizin";
import { byIntent, act, load } from "offizin/server";
import {
  ActionButton,
  ExportButtons,
  ListFilters,
  PageLink,
  Panel,
  Screen,
  Table,
  usePathTo,
  useRootData,
  useT,
} from "offizin/ui";
import { useLoaderData } from "react-router";
import { COLUMNS, listStockists, removeStockist } from "../../services/stockists.ts";

export const loader = load(async ({ context, query }) => ({
  ...(await listStockists(context, listQuery(query))),
  columns: COLUMNS.map((id) => ({ id, name: id })),
}));

export const action = act(({ context }, { intent, text }) =>
  byIntent(intent, { remove: () => removeStockist(context, text("id")) }),
);
export { keepTyping as clientAction } from "offizin/ui";

export default function Stockists() {
  const t = useT();
  const { rows, total, columns } = useLoaderData<typeof loader>();
  const mayWrite = useRootData().staff?.editsContent;
  const actions = (
    <>
      <ExportButtons address={usePathTo()("office/stockist-export")} columns={columns} />
      {mayWrite && (
        <PageLink to="office/stockist-import" className="button">
          {t("office.import.importCsv")}
        </PageLink>
      )}
    </>
  );
  return (
    <Screen title={t("menu.stockists")} actions={actions}>
      <p className="small">{t("office.stockists.lead")}</p>
      <Panel>
        <ListFilters
          filters={[
            {
              name: "position",
              label: t("office.stockists.position"),
              options: [{ value: "unknown", label: t("office.stockists.unknownCode") }],
            },
          ]}
        />
        <Table
          about={t("office.about.stockists")}
          label={t("menu.stockists")}
          rows={rows}
          total={total}
          columns={[
            { label: t("office.common.name"), sort: "name", cell: ({ name }) => name },
            {
              label: t("office.stockists.address"),
              cell: ({ street, postalCode, place, country }) =>
                [street, `${postalCode} ${place}`, country].filter(Boolean).join(", "),
            },
            {
              label: t("office.common.actions"),
              cell: ({ id, name }) =>
                mayWrite && (
                  <ActionButton
                    key={id}
                    intent="remove"
                    fields={{ id }}
                    className="link"
                    question={t("office.stockists.removeQuestion", { name })}
                  >
                    {t("office.stockists.remove")}
                  </ActionButton>
                ),
            },
          ]}
        />
      </Panel>
    </Screen>
  );
}
