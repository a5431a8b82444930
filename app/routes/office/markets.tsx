import { useLoaderData } from "react-router";
import { unique } from "../../../worker/domain/collections.ts";
import { matcher } from "../../../worker/domain/folding.ts";
import { MARKETS } from "../../../worker/domain/locales.ts";
import { MARKET_NAMES } from "../../../worker/domain/market-names.ts";
import { listQuery, pageOf } from "../../../worker/domain/paging.ts";
import { said } from "../../../worker/domain/refusal.ts";
import { ListFilters } from "../../features/back-office/list-filters.tsx";
import { Badge, Panel, Screen } from "../../features/back-office/screen.tsx";
import { Table } from "../../features/back-office/table.tsx";
import { useSay } from "../../i18n/say.ts";
import { load } from "../../routing/handlers.server.ts";
import { PageLink } from "../../ui/link.tsx";

export const loader = load(async ({ services, query }) => {
  const list = listQuery(query);
  const matches = matcher(list.q);
  const products = (await services.overview.productsByMarket()).filter(
    ({ title, findings, cells }) =>
      matches(title) && (!list.filters.show || findings > 0 || cells.some(({ gaps }) => gaps.length > 0)),
  );
  return pageOf(products, list);
});

const STATUS_NAMES = {
  registered: said("Registriert", "Registered"),
  authorised: said("Zugelassen", "Authorised"),
  prescription: said("Rezept", "Prescription"),
  goods: said("Kein Arzneimittel", "No medicine"),
};
const AUDIENCE_NOTES = {
  public: said("", ""),
  professional: said("Nur Fachkreise", "Professionals only"),
  nobody: said("Verborgen", "Hidden"),
};

type Product = Awaited<ReturnType<typeof loader>>["rows"][number];

function Cell({ status, audience, gaps }: Product["cells"][number]) {
  const say = useSay();
  if (!status || !audience)
    return (
      <span className="small" title={say("Kein Status: nicht erhältlich", "No status: not available")}>
        –
      </span>
    );
  return (
    <>
      <Badge state={audience === "public" ? status : ""}>{STATUS_NAMES[status]}</Badge>
      <p className="small">{say(AUDIENCE_NOTES[audience])}</p>
      {gaps.length > 0 && (
        <p className="problem">
          {say("Es fehlt", "Lacks")}: {unique(gaps.map((gap) => say(gap))).join(", ")}
        </p>
      )}
    </>
  );
}

export default function Markets() {
  const { rows, total } = useLoaderData<typeof loader>();
  const say = useSay();
  const title = say("Marktübersicht", "Market overview");
  const name = ({ id, title: text, findings }: Product) => (
    <>
      <PageLink to={`product-edit/${id}`}>{text}</PageLink>
      {findings > 0 && (
        <p className="problem">
          {say("Wortprüfung", "Wording check")}: {findings}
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
              label: say("Produkte", "Products"),
              options: [{ value: "gaps", label: say("Nur mit Lücken oder Einwänden", "Only with gaps or findings") }],
            },
          ]}
        />
        <Table
          label={title}
          rows={rows}
          total={total}
          columns={[
            { label: say("Produkt", "Product"), cell: name },
            ...MARKETS.map((market, index) => ({
              label: say(MARKET_NAMES[market]),
              cell: ({ cells }: Product) => cells[index] && <Cell {...cells[index]} />,
            })),
          ]}
        />
      </Panel>
    </Screen>
  );
}
