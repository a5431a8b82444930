import { type ComponentType, useRef, useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { type Market, marketOf, MARKETS } from "#domain/locales.ts";
import { MARKET_NAMES } from "#domain/markets/names.ts";
import { blankRow, type ContainerProps, type Row, useValue } from "./context.ts";
import { Grouped } from "./labelled.tsx";

interface Props extends ContainerProps {
  /** Shows a market's fields. */
  fields: ComponentType<ContainerProps>;
}

/** One market's facts. They are folded, except for the market of the open language tab, a new one, and one with a problem. */
function Facts({
  widget,
  path,
  market,
  isNew,
  onUntick,
  fields: Fields,
}: Props & { market: Market; isNew: boolean; onUntick: () => void }) {
  const t = useT();
  const { value: facts, locale, hasProblemInside, mayWrite } = useValue<Row>(path);
  const [chosen, setOpen] = useState<boolean | undefined>(isNew || !mayWrite || undefined);
  const isOpen = chosen ?? marketOf(locale) === market;
  if (hasProblemInside && !isOpen) setOpen(true);
  const name = t(MARKET_NAMES[market]);
  const [first = "", field] = Object.entries(widget.fields)[0] ?? [];
  const summary = field?.kind === "choice" && field.options.find(({ value }) => value === facts[first]);

  return (
    <fieldset className="market" aria-label={name}>
      <input type="checkbox" aria-label={name} checked onChange={onUntick} />
      <button type="button" className="fold" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {name} {summary && <span className="small">{t(summary.label)}</span>}
      </button>
      {isOpen && <Fields widget={{ ...widget, kind: "group" }} path={path} />}
    </fieldset>
  );
}

/** The ticked markets first, then those with an active locale. A market that is unticked and ticked again gets its facts back. */
export function Markets(props: Props) {
  const t = useT();
  const { widget, path } = props;
  const { value: markets, set, activeLocales } = useValue<Partial<Record<Market, Row>>>(path);
  const unticked = useRef<typeof markets>({});
  const [first] = useState(markets);
  const toggle = (market: Market) => {
    set([...path, market], markets[market] ? undefined : (unticked.current[market] ?? blankRow(widget)));
    unticked.current[market] = markets[market];
  };
  const offer = (isActive: boolean) =>
    MARKETS.filter(
      (market) => !markets[market] && activeLocales.some((one) => marketOf(one) === market) === isActive,
    ).map((market) => (
      <label key={market} className="check">
        <input type="checkbox" checked={false} onChange={() => toggle(market)} /> {t(MARKET_NAMES[market])}
      </label>
    ));
  const inactive = offer(false);

  return (
    <Grouped {...props}>
      {MARKETS.filter((market) => markets[market]).map((market) => (
        <Facts
          key={market}
          {...props}
          path={[...path, market]}
          market={market}
          isNew={!first[market]}
          onUntick={() => toggle(market)}
        />
      ))}
      <div className="checks">{offer(true)}</div>
      {inactive.length > 0 && (
        <details>
          <summary>{t("office.itemForm.inactiveMarkets")}</summary>
          <div className="checks">{inactive}</div>
        </details>
      )}
    </Grouped>
  );
}
