import { useState } from "react";
import { FailureNote } from "#app/features/editing/failure-note.tsx";
import { useAnswer } from "#app/features/editing/use-answer.ts";
import { useT } from "#app/routing/messages.tsx";
import { unique } from "#domain/collections.ts";
import type { Market } from "#domain/locales.ts";
import type { NamedPack } from "#domain/safety/packs.ts";
import { useValue, type WidgetProps } from "./context.ts";
import { Grouped, Labelled } from "./labelled.tsx";

const codesIn = (typed: string) =>
  typed
    .split(/[\n\t,;]/)
    .map((code) => code.trim())
    .filter(Boolean);

/** One code a line, or several with commas, as they come out of a letter or a spreadsheet. */
export function CodesInput(props: WidgetProps) {
  const { value, change } = useValue<string[]>(props.path);
  const [typed, setTyped] = useState(value.join("\n"));
  const take = (text: string) => {
    setTyped(text);
    change(codesIn(text));
  };
  return (
    <Labelled {...props}>
      {(control) => <textarea {...control} rows={3} value={typed} onChange={({ target }) => take(target.value)} />}
    </Labelled>
  );
}

/** The packs of the chosen product in the ticked markets. One that is chosen stays in the list, so that it can be unticked. */
export function PacksInput(props: WidgetProps) {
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
