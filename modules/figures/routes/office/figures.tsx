import { DEFAULT_LOCALE, type Language, languageOf, LANGUAGES, localesOf, marketOf, unique } from "offizin";
import { act, byIntent, load, readSite } from "offizin/server";
import {
  Chart,
  Done,
  Form,
  Input,
  Panel,
  Screen,
  Select,
  Submit,
  Table,
  useChangedQuery,
  useForm,
  usePathTo,
  useRootData,
  useT,
} from "offizin/ui";
import { Link, useLoaderData } from "react-router";
import { addSynonym } from "#modules/search/server.ts";
import { FIGURES, SEVERAL_TIMES, countsPacks } from "../../domain/figures.ts";
import { overview, PERIODS } from "../../services/reading.ts";

export const loader = load(async ({ context, query }) => ({
  ...(await overview(context, query)),
  periods: PERIODS,
  markets: unique((await readSite(context)).settings.activeLocales.map(marketOf)),
}));

export const action = act(({ context }, { values, text }) =>
  byIntent(text("step"), { add: () => addSynonym(context, values) }),
);
export { keepTyping as clientAction } from "offizin/ui";

function AddSynonym({ term, language, isSolved }: { term: string; language: Language; isSolved: boolean | undefined }) {
  const t = useT();
  const form = useForm<boolean>({ intent: term, defaults: { language } });
  if (form.done?.result && !form.done.waiting) return <Done>{t("office.figures.synonymAdded")}</Done>;
  if (isSolved) return t("office.figures.hasHitNow");
  return (
    <details>
      <summary>{t("office.figures.addSynonym")}</summary>
      <Form of={form} explains>
        <input type="hidden" name="term" value={term} />
        <Input name="meaning" label={t("office.figures.means", { term })} required span={4} />
        <Select
          name="language"
          label={t("office.subscribers.locale")}
          options={LANGUAGES.map((id) => ({ id, name: id }))}
          required
          span={2}
        />
        {form.done?.result === false && (
          <p className="note bad" role="status">
            {t("office.figures.synonymFindsNothing")}
          </p>
        )}
        <Submit name="step" value="add">
          {t("office.figures.addSynonym")}
        </Submit>
      </Form>
    </details>
  );
}

function Choices({
  name,
  label,
  chosen,
  options,
}: {
  name: string;
  label: string;
  chosen: string;
  options: [string, string][];
}) {
  const changed = useChangedQuery();
  return (
    <nav className="tabs" aria-label={label}>
      {options.map(([value, text]) => (
        <Link key={value} to={changed({ [name]: value })} aria-current={value === chosen ? "page" : undefined}>
          {text}
        </Link>
      ))}
    </nav>
  );
}

export default function Figures() {
  const t = useT();
  const hrefOf = usePathTo();
  const { staff } = useRootData();
  const { period, periods, market, markets, kind, totals, days, top } = useLoaderData<typeof loader>();
  const title = t(FIGURES[kind]);
  const exports = (["xlsx", "csv"] as const).map((format) => (
    <a
      key={format}
      className="button quiet"
      href={hrefOf("office/figure-export", { query: { period: String(period), market: market ?? "", format } })}
      download
    >
      {t("office.figures.export", { format: format.toUpperCase() })}
    </a>
  ));
  const synonyms = {
    label: t("office.common.actions"),
    cell: ({ name, mostlyIn, isSolved }: (typeof top)[number]) => (
      <AddSynonym
        key={name}
        term={name}
        isSolved={isSolved}
        language={languageOf(localesOf([mostlyIn])[0] ?? DEFAULT_LOCALE)}
      />
    ),
  };
  return (
    <Screen title={t("menu.figures")} actions={exports}>
      <div className="actions">
        <Choices
          name="period"
          label={t("office.figures.period")}
          chosen={String(period)}
          options={periods.map((count) => [String(count), t("office.figures.days", { count })])}
        />
        <Choices
          name="market"
          label={t("fields.market")}
          chosen={market ?? ""}
          options={[["", t("office.figures.allMarkets")], ...markets.map((one): [string, string] => [one, one])]}
        />
      </div>
      <Choices
        name="kind"
        label={t("office.common.kind")}
        chosen={kind}
        options={totals.map(({ figure, count }) => [figure, `${t(FIGURES[figure])}: ${count}`])}
      />
      <Panel title={title}>
        <Chart days={days} />
        <p className="small">{t("office.figures.howCounted", { count: SEVERAL_TIMES })}</p>
      </Panel>
      <Panel>
        <Table
          label={title}
          rows={top}
          empty={t("office.figures.nothingYet")}
          columns={[
            { label: countsPacks(kind) ? t("fields.product") : title, cell: ({ name }) => name },
            { label: t(countsPacks(kind) ? "fields.packs" : "office.figures.count"), cell: ({ count }) => count },
            ...(kind === "noHit" && staff?.editsContent ? [synonyms] : []),
          ]}
        />
      </Panel>
    </Screen>
  );
}
