import { useId, type ReactNode } from "react";
import type { Said } from "../../../../worker/domain/refusal.ts";
import { useSay } from "../../../i18n/say.ts";
import { useValue, type WidgetProps } from "./context.ts";

export function Notes({ id, problem, hint }: { id?: string; problem: Said | undefined; hint: Said | undefined }) {
  const say = useSay();
  const note = problem ?? hint;
  return (
    note && (
      <p id={id} className={problem ? "problem" : "small"}>
        {say(note)}
      </p>
    )
  );
}

interface Control {
  id: string;
  name: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

/** One input with its label and its problem. */
export function Labelled({
  widget,
  path,
  suffix,
  problem: local,
  children,
}: WidgetProps & { problem?: Said | undefined; children: (control: Control) => ReactNode }) {
  const say = useSay();
  const id = useId();
  const { name, problem: refused } = useValue(path);
  const problem = local ?? refused;
  return (
    <div className="field" data-kind={widget.kind === "line" ? widget.input : widget.kind}>
      <label htmlFor={id}>
        {say(widget.label)}
        {suffix && <span className="small"> {suffix}</span>}
        {widget.required && <span aria-hidden="true"> *</span>}
      </label>
      {children({ id, name, "aria-invalid": Boolean(problem), "aria-describedby": `${id}-notes` })}
      <Notes id={`${id}-notes`} problem={problem} hint={widget.hint} />
    </div>
  );
}

/** Several controls under one label. */
export function Grouped({ widget, path, suffix, children }: WidgetProps & { children: ReactNode }) {
  const say = useSay();
  const { problem } = useValue(path);
  return (
    <fieldset className="field" data-kind={widget.kind} data-invalid={problem && true}>
      <legend>
        {say(widget.label)}
        {suffix && <span className="small"> {suffix}</span>}
      </legend>
      <Notes problem={problem} hint={widget.hint} />
      {children}
    </fieldset>
  );
}
