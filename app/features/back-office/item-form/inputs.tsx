import { useState } from "react";
import { LinkInput } from "#app/features/editing/link-input.tsx";
import { RichText } from "#app/features/editing/rich-text.tsx";
import { useAnswer } from "#app/features/editing/use-answer.ts";
import { useT } from "#app/routing/messages.tsx";
import { useHydrated } from "#app/routing/root-data.ts";
import { Prose } from "#app/ui/prose.tsx";
import { type Message, msg } from "#domain/messages.ts";
import { readCents, readNumber } from "#domain/spreadsheets/cells.ts";
import { ActiveFirst } from "../inactive.tsx";
import { useValue, type WidgetProps } from "./context.ts";
import { Grouped, Labelled, Notes } from "./labelled.tsx";

const INPUT_TYPES: Record<string, string> = { email: "email", date: "date", time: "datetime-local", colour: "color" };

export function LineInput(props: WidgetProps<"line">) {
  const { value = props.borrowed ?? "", change } = useValue<string | undefined>(props.path);
  const { input, isOfThisSite } = props.widget;
  return (
    <Labelled {...props}>
      {(control) =>
        input === "multiline" ? (
          <textarea {...control} rows={3} value={value} onChange={({ target }) => change(target.value)} />
        ) : isOfThisSite ? (
          <LinkInput {...control} value={value} onChange={change} />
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
  const t = useT();
  const { value = props.borrowed ?? "", change, mayWrite, upload } = useValue<string | undefined>(props.path);
  if (!mayWrite)
    return (
      <Grouped {...props}>
        <Prose text={value} />
      </Grouped>
    );
  return (
    <Grouped {...props}>
      <RichText
        label={`${t(props.widget.label)} ${props.suffix ?? ""}`.trim()}
        value={value}
        onChange={change}
        takesEmbeds={props.widget.takesEmbeds}
        upload={props.widget.closed ? { audience: "professional" } : upload}
      />
    </Grouped>
  );
}

/** What cannot be read as a number goes into the item as text, so that saving is refused at this field. */
export function NumberInput(props: WidgetProps) {
  const t = useT();
  const { value, change } = useValue<number | string | null>(props.path);
  const isMoney = props.widget.kind === "money";
  const read = isMoney ? readCents : readNumber;
  const [typed, setTyped] = useState(() => {
    const digits = typeof value === "number" && isMoney ? (value / 100).toFixed(2) : String(value ?? "");
    return t.language === "de" || t.language === "it" ? digits.replace(".", ",") : digits;
  });
  const [problem, setProblem] = useState<Message>();
  const check = () => {
    const parsed = read(typed);
    setProblem("problem" in parsed ? parsed.problem : undefined);
  };
  const take = (text: string) => {
    const parsed = read(text);
    setTyped(text);
    setProblem(undefined);
    change("value" in parsed ? parsed.value : text);
  };
  return (
    <Labelled {...props} problem={problem && t(problem)}>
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
  const t = useT();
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
        {t(widget.label)}
      </label>
      <Notes problem={problem} hint={widget.hint} />
    </div>
  );
}

export function ChoiceInput(props: WidgetProps<"choice" | "choices">) {
  const t = useT();
  const { value, change } = useValue<string>(props.path);
  const [first] = useState(value);
  const shownBy = (chosen: string) => props.widget.options.find((option) => option.value === chosen)?.shows ?? [];
  const lost = shownBy(first).filter((part) => !shownBy(value).includes(part));
  const hint =
    lost.length > 0
      ? msg("office.itemForm.choiceHides", { parts: lost.map((part) => t(part)).join(", ") })
      : props.widget.hint;
  return (
    <Labelled {...props} widget={{ ...props.widget, hint }}>
      {(control) => (
        <select {...control} value={value} onChange={({ target }) => change(target.value)}>
          {props.widget.options.map((option) => (
            <option key={option.value} value={option.value}>
              {t(option.label)}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function ChoicesInput(props: WidgetProps<"choice" | "choices">) {
  const t = useT();
  const { name, value: chosen, change } = useValue<string[]>(props.path);
  const { options } = props.widget;
  const toggle = (toggled: string) =>
    change(options.map(({ value }) => value).filter((value) => chosen.includes(value) !== (value === toggled)));
  return (
    <Grouped {...props}>
      <ActiveFirst of={options} idOf={({ value }) => (name === "activeLocales" ? "" : value)}>
        {(some) => (
          <div className="checks">
            {some.map(({ value, label }) => (
              <label key={value} className="check">
                <input type="checkbox" name={name} checked={chosen.includes(value)} onChange={() => toggle(value)} />{" "}
                {t(label)}
              </label>
            ))}
          </div>
        )}
      </ActiveFirst>
    </Grouped>
  );
}

/** Offers the folders that there are. Any other name makes a new one. */
export function FolderInput(props: WidgetProps) {
  const { value, change, mayWrite } = useValue<string>(props.path);
  const folders = useAnswer<string[]>(useHydrated() && mayWrite ? "media/folders" : null).answer ?? [];
  return (
    <Labelled {...props}>
      {(control) => (
        <>
          <input
            {...control}
            list={`${control.id}-list`}
            value={value}
            onChange={({ target }) => change(target.value)}
          />
          <datalist id={`${control.id}-list`}>
            {folders.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </datalist>
        </>
      )}
    </Labelled>
  );
}
