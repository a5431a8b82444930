import { type ComponentType, useRef, useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { MARKETS, type Market, isInactive, marketOf } from "#domain/locales.ts";
import { MARKET_NAMES } from "#domain/markets/names.ts";
import { ActiveFirst } from "../inactive.tsx";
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

/** The ticked markets first. A market that is unticked and ticked again gets its facts back. */
export function Markets(props: Props) {
  const t = useT();
  const { widget, path } = props;
  const { value: markets, set, hasProblemInside, locale, activeLocales } = useValue<Partial<Record<Market, Row>>>(path);
  const unticked = useRef<typeof markets>({});
  const [first] = useState(markets);
  const toggle = (market: Market) => {
    set([...path, market], markets[market] ? undefined : (unticked.current[market] ?? blankRow(widget)));
    unticked.current[market] = markets[market];
  };
  const offer = (market: Market) => (
    <label key={market} className="check">
      <input type="checkbox" checked={false} onChange={() => toggle(market)} /> {t(MARKET_NAMES[market])}
    </label>
  );
  const show = (some: Market[]) => (
    <>
      {some
        .filter((market) => markets[market])
        .map((market) => (
          <Facts
            key={market}
            {...props}
            path={[...path, market]}
            market={market}
            isNew={!first[market]}
            onUntick={() => toggle(market)}
          />
        ))}
      <div className="checks">{some.filter((market) => !markets[market]).map(offer)}</div>
    </>
  );
  return (
    <Grouped {...props}>
      <ActiveFirst of={MARKETS} isOpen={hasProblemInside || isInactive(marketOf(locale), activeLocales)}>
        {show}
      </ActiveFirst>
    </Grouped>
  );
}
