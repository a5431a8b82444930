import { useState } from "react";
import { useValue, type WidgetProps } from "./context.ts";
import { Labelled } from "./labelled.tsx";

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
