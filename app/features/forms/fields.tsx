import { useId, type ComponentProps, type ReactNode } from "react";
import { useT } from "#app/routing/messages.tsx";
import { useFormState } from "./form.tsx";

interface Labelled {
  name: string;
  label: ReactNode;
  hint?: string | undefined;
  required?: boolean;
  /** How many of a form's six columns it takes on a wide screen. */
  span?: 2 | 3 | 4;
}

function useField({ name, hint, required }: Labelled) {
  const id = useId();
  const { problems, values } = useFormState();

  const problem = problems[name];
  return {
    value: values[name],
    control: {
      id,
      name,
      "aria-required": required,
      "aria-invalid": problem ? true : undefined,
      "aria-describedby": problem || hint ? `${id}-notes` : undefined,
    },
    notes: (problem || hint) && (
      <p id={`${id}-notes`} className={problem ? "problem" : "small"}>
        {problem ?? hint}
      </p>
    ),
  };
}

type Control = ReturnType<typeof useField>["control"] & { defaultValue: string };

function Field({ children, ...labelled }: Labelled & { children: (control: Control) => ReactNode }) {
  const { control, notes, value } = useField(labelled);
  return (
    <div className="field" data-span={labelled.span}>
      <label htmlFor={control.id}>
        {labelled.label}
        {labelled.required && <span aria-hidden="true"> *</span>}
      </label>
      {children({ ...control, defaultValue: typeof value === "string" ? value : "" })}
      {notes}
    </div>
  );
}

export function Input({
  type,
  autoComplete,
  inputMode,
  readOnly,
  autoFocus,
  placeholder,
  ...labelled
}: Labelled &
  Pick<ComponentProps<"input">, "type" | "autoComplete" | "inputMode" | "readOnly" | "autoFocus" | "placeholder">) {
  return (
    <Field {...labelled}>
      {(control) => <input {...control} {...{ type, autoComplete, inputMode, readOnly, autoFocus, placeholder }} />}
    </Field>
  );
}

export function TextArea({ rows = 5, ...labelled }: Labelled & { rows?: number }) {
  return <Field {...labelled}>{(control) => <textarea {...control} rows={rows} />}</Field>;
}

export function FileInput({ accept, ...labelled }: Labelled & { accept: string }) {
  return (
    <Field {...labelled}>
      {({ defaultValue: _, ...control }) => <input type="file" accept={accept} {...control} />}
    </Field>
  );
}

export function Select({
  options,
  autoComplete,
  children,
  ...labelled
}: Labelled & { options: { id: string; name: string }[]; autoComplete?: string; children?: ReactNode }) {
  const t = useT();
  return (
    <Field {...labelled}>
      {(control) => (
        <select {...control} autoComplete={autoComplete}>
          <option value="">{t("form.choose")}</option>
          {options.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
          {children}
        </select>
      )}
    </Field>
  );
}

export function Checkbox({ value: sent, ...labelled }: Labelled & { value?: string }) {
  const { control, notes, value } = useField(labelled);
  return (
    <div className="field">
      <label className="check">
        <input type="checkbox" {...control} value={sent} defaultChecked={Boolean(value)} />
        <span>
          {labelled.label}
          {labelled.required && <span aria-hidden="true"> *</span>}
        </span>
      </label>
      {notes}
    </div>
  );
}

export function Radios({ options, ...labelled }: Labelled & { options: { id: string; name: string }[] }) {
  const { control, notes, value } = useField(labelled);
  return (
    <fieldset
      className="field radios"
      data-invalid={control["aria-invalid"]}
      aria-describedby={control["aria-describedby"]}
    >
      <legend>
        {labelled.label}
        {labelled.required && <span aria-hidden="true"> *</span>}
      </legend>
      {options.map(({ id, name }) => (
        <label key={id} className="check">
          <input type="radio" name={labelled.name} value={id} defaultChecked={value === id} /> {name}
        </label>
      ))}
      {notes}
    </fieldset>
  );
}
