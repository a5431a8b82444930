import { found, listQuery, MARKET_NAMES, MARKETS, unique } from "offizin";
import { load } from "offizin/server";
import { Badge, Link, ListFilters, Panel, Screen, Table, useActiveFirst, useT } from "offizin/ui";
import { useLoaderData, useSearchParams } from "react-router";
import { productsByMarket } from "../../services/market-overview.ts";

export const loader = load(({ context, query }) => productsByMarket(context, listQuery(query)));

const STATUS_NAMES = {
  registered: "office.markets.registered",
  authorised: "office.markets.authorised",
  prescription: "office.markets.prescription",
  goods: "office.markets.noMedicine",
} as const;
const AUDIENCE_NOTES = {
  public: { text: "" },
  professional: "office.markets.professionalsOnly",
  nobody: "office.markets.hidden",
} as const;

type Product = Awaited<ReturnType<typeof loader>>["rows"][number];

function Cell({ status, audience, gaps }: Product["cells"][number]) {
  const t = useT();
  if (!status || !audience)
    return (
      <span className="small" title={t("office.markets.noStatusNotAvailable")}>
        –
      </span>
    );
  return (
    <>
      <Badge state={audience === "public" ? status : ""}>{t(STATUS_NAMES[status])}</Badge>
      <p className="small">{t(AUDIENCE_NOTES[audience])}</p>
      {gaps.length > 0 && (
        <p className="problem">
          {t("office.markets.lacks")}: {unique(gaps.map((gap) => t(gap))).join(", ")}
        </p>
      )}
    </>
  );
}

export default function Markets() {
  const t = useT();
  const { rows, total } = useLoaderData<typeof loader>();
  const { active } = useActiveFirst()(MARKETS);
  const shown = useSearchParams()[0].get("markets") === "all" ? MARKETS : active;
  const title = t("office.markets.marketOverview");
  const name = ({ href, title: text, findings }: Product) => (
    <>
      <Link href={href}>{text}</Link>
      {findings > 0 && (
        <p className="problem">
          {t("office.markets.wordingCheck")}: {findings}
        </p>
      )}
    </>
  );
  return (
    <Screen title={title}>
      <Panel>
        <ListFilters
          filters={[
            {
              name: "show",
              label: t("office.common.products"),
              options: [{ value: "gaps", label: t("office.markets.onlyIncomplete") }],
            },
            {
              name: "markets",
              label: t("office.markets.markets"),
              any: t("office.markets.active"),
              options: [{ value: "all", label: t("office.markets.inactiveToo") }],
            },
          ]}
        />
        <Table
          label={title}
          rows={rows}
          total={total}
          columns={[
            { label: t("office.markets.product"), cell: name },
            ...shown.map((market) => ({
              label: t(MARKET_NAMES[market]),
              cell: ({ cells }: Product) => <Cell {...found(cells[MARKETS.indexOf(market)])} />,
            })),
          ]}
        />
      </Panel>
    </Screen>
  );
}
