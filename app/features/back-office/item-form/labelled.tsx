import { useId, type ReactNode } from "react";
import { useT } from "#app/routing/messages.tsx";
import type { Message } from "#domain/messages.ts";
import { useValue, type WidgetProps } from "./context.ts";

export function Notes({ id, problem, hint }: { id?: string; problem: string | undefined; hint: Message | undefined }) {
  const t = useT();
  const note = problem ?? (hint && t(hint));
  return (
    note && (
      <p id={id} className={problem ? "problem" : "small"}>
        {note}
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
}: WidgetProps & { problem?: string | undefined; children: (control: Control) => ReactNode }) {
  const t = useT();
  const id = useId();
  const { name, problem: refused } = useValue(path);
  const problem = local ?? refused;
  return (
    <div className="field" data-kind={widget.kind === "line" ? widget.input : widget.kind}>
      <label htmlFor={id}>
        {t(widget.label)}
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
  const t = useT();
  const { problem } = useValue(path);
  return (
    <fieldset className="field" data-kind={widget.kind} data-invalid={problem && true}>
      <legend>
        {t(widget.label)}
        {suffix && <span className="small"> {suffix}</span>}
      </legend>
      <Notes problem={problem} hint={widget.hint} />
      {children}
    </fieldset>
  );
}
