import { useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { MARKETS, isLocale, marketOf } from "#domain/locales.ts";
import { MARKET_NAMES } from "#domain/markets/names.ts";
import { isSame } from "#domain/releases/merge.ts";
import { Options } from "../inactive.tsx";
import { type WidgetProps, useValue } from "./context.ts";
import { ChoicesInput } from "./inputs.tsx";

type Props = WidgetProps<"choice" | "choices">;

const SEVERAL = "several";

/** "Everywhere" and "Only in Austria" as one choice each, for a field that lists markets or locales. */
function Where({ listsHidden, ...props }: Props & { listsHidden: boolean }) {
  const t = useT();
  const { value: listed, change, problem } = useValue<string[]>(props.path);
  const all = props.widget.options.map(({ value }) => value);
  const isIn = (market: string) => (place: string) =>
    market === "" || (isLocale(place) ? marketOf(place) : place) === market;
  const valueFor = (market: string) => all.filter((place) => isIn(market)(place) !== listsHidden);
  const fitting = ["", ...MARKETS].find((market) => isSame(valueFor(market).toSorted(), listed.toSorted()));
  const [wantsTicks, setWantsTicks] = useState(fitting === undefined);
  const chosen = wantsTicks || problem ? SEVERAL : (fitting ?? SEVERAL);
  function choose(market: string): void {
    setWantsTicks(market === SEVERAL);
    if (market !== SEVERAL) change(valueFor(market));
  }
  return (
    <>
      <label className="field" data-kind="choice">
        {t("fields.shownWhere")}
        <select value={chosen} onChange={({ target }) => choose(target.value)}>
          <option value="">{t("fields.everywhere")}</option>
          <option value={SEVERAL}>{t("fields.inSeveral")}</option>
          <Options of={MARKETS.map((id) => ({ id, name: t("fields.onlyIn", { market: t(MARKET_NAMES[id]) }) }))} />
        </select>
      </label>
      {chosen === SEVERAL && <ChoicesInput {...props} />}
    </>
  );
}

export const WhereInput = (props: WidgetProps) => <Where {...(props as Props)} listsHidden={false} />;

export const WhereNotInput = (props: WidgetProps) => <Where {...(props as Props)} listsHidden />;
