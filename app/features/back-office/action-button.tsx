import type { ReactNode } from "react";
import { Form, Submit } from "../forms/form.tsx";
import { useForm } from "../forms/use-form.ts";
import { useReloadOnConflict } from "./use-reload-on-conflict.ts";

interface Props {
  intent: string;
  /** Another screen's action. */
  action?: string;
  fields?: Record<string, string | number>;
  /** Asked first, for what cannot be undone. */
  question?: string;
  /** Shown once it has worked. */
  done?: string;
  shownState?: string;
  className?: string;
  children: ReactNode;
}

/** A button that posts one action, and says beside itself how that went. */
export function ActionButton({
  intent,
  action,
  fields = {},
  question,
  done,
  shownState,
  className = "button quiet",
  children,
}: Props) {
  const form = useForm({ intent, action });
  useReloadOnConflict(form);
  return (
    <Form of={form} explains className="action" shownState={shownState}>
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <Submit className={className} onClick={(event) => question && !confirm(question) && event.preventDefault()}>
        {children}
      </Submit>
      {done && (
        <span className="small" role="status">
          {form.done && !form.busy && done}
        </span>
      )}
    </Form>
  );
}
