import { Tabs } from "@base-ui/react/tabs";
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

/** Which markets have the item, and the facts of one of them at a time. A market that is unticked and ticked again gets its facts back. */
export function Markets({ fields: Fields, ...props }: Props) {
  const t = useT();
  const { widget, path } = props;
  const { name, value: markets, set, problems, locale, activeLocales } = useValue<Partial<Record<Market, Row>>>(path);
  const unticked = useRef<typeof markets>({});
  const ticked = MARKETS.filter((market) => markets[market]);
  const faulty = ticked.find((market) => Object.keys(problems).some((at) => at.startsWith(`${name}.${market}.`)));
  // Another language tab, or a problem, opens its market.
  const wanted = faulty ?? marketOf(locale);
  const [choice, setChoice] = useState({ market: wanted, wanted });
  if (choice.wanted !== wanted) setChoice({ market: wanted, wanted });
  const choose = (market: Market) => setChoice({ market, wanted });
  const shown = ticked.find((market) => market === choice.market) ?? ticked[0];

  function toggle(market: Market): void {
    set([...path, market], markets[market] ? undefined : (unticked.current[market] ?? blankRow(widget)));
    unticked.current[market] = markets[market];
    if (!markets[market]) choose(market);
  }

  const [first = "", field] = Object.entries(widget.fields)[0] ?? [];
  const summaryOf = (market: Market) =>
    field?.kind === "choice" && field.options.find(({ value }) => value === markets[market]?.[first])?.label;
  return (
    <Grouped {...props}>
      <ActiveFirst of={MARKETS} isOpen={isInactive(wanted, activeLocales)}>
        {(some) => (
          <div className="checks">
            {some.map((market) => (
              <label key={market} className="check">
                <input type="checkbox" checked={ticked.includes(market)} onChange={() => toggle(market)} />{" "}
                {t(MARKET_NAMES[market])}
              </label>
            ))}
          </div>
        )}
      </ActiveFirst>
      {shown && (
        <Tabs.Root value={shown} onValueChange={choose}>
          <Tabs.List className="market-tabs">
            {ticked
              .filter((market) => market === shown || !isInactive(market, activeLocales))
              .map((market) => (
                // No button, which a form that is only read would disable.
                <Tabs.Tab key={market} value={market} render={<div />} nativeButton={false}>
                  {t(MARKET_NAMES[market])} <span className="small">{t(summaryOf(market) || { text: "" })}</span>
                </Tabs.Tab>
              ))}
          </Tabs.List>
          <Tabs.Panel key={shown} value={shown} className="market">
            <Fields widget={{ ...widget, kind: "group" }} path={[...path, shown]} />
          </Tabs.Panel>
        </Tabs.Root>
      )}
    </Grouped>
  );
}
