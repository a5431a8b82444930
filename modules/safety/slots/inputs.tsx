import { type Market, unique } from "offizin";
import { FailureNote, Grouped, useAnswer, useT, useValue, type WidgetProps } from "offizin/ui";
import type { NamedPack } from "../domain/packs.ts";

/** The packs of the chosen product in the ticked markets. One that is chosen stays in the list, so that it can be unticked. */
function PacksInput(props: WidgetProps) {
  const t = useT();
  const { name, value: chosen, change } = useValue<string[]>(props.path);
  const { product, markets } = useValue<{ product: string; markets: Market[] }>([]).value;
  const { answer = [], failure } = useAnswer<NamedPack[]>(product ? `packs/${product}` : null);
  const offered = Map.groupBy(
    answer.filter(({ market }) => product && markets.includes(market)),
    ({ code }) => code,
  );
  const labelOf = (code: string) => {
    const packs = offered.get(code) ?? [];
    const [pack] = packs;
    return pack
      ? `${packs.map(({ market }) => market).join(" ")}: ${pack.size} ${t(`fields.${pack.unit}`)} (${code})`
      : code;
  };
  const toggle = (code: string) =>
    change(chosen.includes(code) ? chosen.filter((one) => one !== code) : [...chosen, code]);
  return (
    <Grouped {...props}>
      <FailureNote failure={failure} />
      {unique([...offered.keys(), ...chosen]).map((code) => (
        <label key={code} className="check">
          <input type="checkbox" name={name} checked={chosen.includes(code)} onChange={() => toggle(code)} />{" "}
          {labelOf(code)}
        </label>
      ))}
    </Grouped>
  );
}

export default { packs: PacksInput };
