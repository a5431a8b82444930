import { useState } from "react";
import { readCents, readNumber } from "../../../../worker/domain/cells.ts";
import type { Said } from "../../../../worker/domain/refusal.ts";
import { useSay } from "../../../i18n/say.ts";
import { Prose } from "../../../ui/prose.tsx";
import { RichText } from "../../editing/rich-text.tsx";
import { useValue, type WidgetProps } from "./context.ts";
import { Grouped, Labelled, Notes } from "./labelled.tsx";

const INPUT_TYPES: Record<string, string> = { email: "email", date: "date", time: "datetime-local", colour: "color" };

export function LineInput(props: WidgetProps<"line">) {
  const { value = "", change } = useValue<string | undefined>(props.path);
  const { input } = props.widget;
  return (
    <Labelled {...props}>
      {(control) =>
        input === "multiline" ? (
          <textarea {...control} rows={3} value={value} onChange={({ target }) => change(target.value)} />
        ) : (
          <input
            {...control}
            type={INPUT_TYPES[input] ?? "text"}
            value={value}
            onChange={({ target }) => change(target.value)}
          />
        )
      }
    </Labelled>
  );
}

export function HtmlInput(props: WidgetProps) {
  const say = useSay();
  const { value = "", change, mayWrite } = useValue<string | undefined>(props.path);
  if (!mayWrite)
    return (
      <Grouped {...props}>
        <Prose text={value} />
      </Grouped>
    );
  return (
    <Grouped {...props}>
      <RichText label={`${say(props.widget.label)} ${props.suffix ?? ""}`.trim()} value={value} onChange={change} />
    </Grouped>
  );
}

/** What cannot be read as a number goes into the item as text, so that saving is refused at this field. */
export function NumberInput(props: WidgetProps) {
  const { language } = useSay();
  const { value, change } = useValue<number | string | null>(props.path);
  const isMoney = props.widget.kind === "money";
  const read = isMoney ? readCents : readNumber;
  const [typed, setTyped] = useState(() => {
    const digits = typeof value === "number" && isMoney ? (value / 100).toFixed(2) : String(value ?? "");
    return language === "de" ? digits.replace(".", ",") : digits;
  });
  const [problem, setProblem] = useState<Said>();
  const check = () => {
    const reading = read(typed);
    setProblem("problem" in reading ? reading.problem : undefined);
  };
  const take = (text: string) => {
    const reading = read(text);
    setTyped(text);
    setProblem(undefined);
    change("value" in reading ? reading.value : text);
  };
  return (
    <Labelled {...props} problem={problem}>
      {(control) => (
        <input
          {...control}
          inputMode="decimal"
          value={typed}
          onChange={({ target }) => take(target.value)}
          onBlur={check}
        />
      )}
    </Labelled>
  );
}

export function FlagInput({ widget, path }: WidgetProps) {
  const say = useSay();
  const { name, value, change, problem } = useValue<boolean>(path);
  return (
    <div className="field" data-kind="flag">
      <label className="check">
        <input
          type="checkbox"
          name={name}
          aria-invalid={Boolean(problem)}
          checked={value}
          onChange={({ target }) => change(target.checked)}
        />
        {say(widget.label)}
      </label>
      <Notes problem={problem} hint={widget.hint} />
    </div>
  );
}

export function ChoiceInput(props: WidgetProps<"choice" | "choices">) {
  const say = useSay();
  const { value, change } = useValue<string>(props.path);
  return (
    <Labelled {...props}>
      {(control) => (
        <select {...control} value={value} onChange={({ target }) => change(target.value)}>
          {props.widget.options.map((option) => (
            <option key={option.value} value={option.value}>
              {say(option.label)}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function ChoicesInput(props: WidgetProps<"choice" | "choices">) {
  const say = useSay();
  const { name, value: chosen, change } = useValue<string[]>(props.path);
  const { options } = props.widget;
  const toggle = (toggled: string) =>
    change(options.map(({ value }) => value).filter((value) => chosen.includes(value) !== (value === toggled)));
  return (
    <Grouped {...props}>
      <div className="checks">
        {options.map(({ value, label }) => (
          <label key={value} className="check">
            <input type="checkbox" name={name} checked={chosen.includes(value)} onChange={() => toggle(value)} />{" "}
            {say(label)}
          </label>
        ))}
      </div>
    </Grouped>
  );
}
