import { Checkbox, FileInput, Input, Select, TextArea, useFormState, useT } from "offizin/ui";
import { type ReactNode, useId } from "react";
import type { QuestionView, ShownForm } from "../domain/form-view.ts";
import { consentField, fieldOf } from "../domain/names.ts";

// An answer that questions depend on has a number. The stylesheet shows them while it is ticked, so that needs no script.

interface Props {
  question: QuestionView;
  form: ShownForm;
  numberOf: (answer: string) => number | undefined;
}

function Group({
  question: { id, label, hint, isRequired },
  className,
  children,
}: {
  question: QuestionView;
  className: string;
  children: ReactNode;
}) {
  const notes = useId();
  const problem = useFormState().problems[fieldOf(id)];
  return (
    <fieldset
      className={className}
      data-invalid={problem ? true : undefined}
      aria-describedby={problem || hint ? notes : undefined}
    >
      <legend>
        {label}
        {isRequired && <span aria-hidden="true"> *</span>}
      </legend>
      {children}
      {(problem || hint) && (
        <p id={notes} className={problem ? "problem" : "small"}>
          {problem ?? hint}
        </p>
      )}
    </fieldset>
  );
}

function Choices({ question, numberOf }: Props) {
  const { values } = useFormState();
  const isSingle = question.kind === "choice";
  return (
    <Group question={question} className="field radios">
      {question.choices.map(({ id, name }) => {
        const field = fieldOf(question.id, isSingle ? undefined : `c${id}`);
        return (
          <label key={id} className="check" data-reveals={numberOf(id)}>
            <input
              type={isSingle ? "radio" : "checkbox"}
              name={field}
              value={id}
              defaultChecked={values[field] === id}
            />{" "}
            {name}
          </label>
        );
      })}
    </Group>
  );
}

function Address({ question, form: { countries } }: Props) {
  const t = useT();
  const part = (name: string) => ({ name: fieldOf(question.id, name), required: question.isRequired });
  return (
    <Group question={question} className="form address">
      <Input {...part("street")} label={t("entries.street")} autoComplete="street-address" />
      <Input {...part("postalCode")} label={t("form.postalCode")} autoComplete="postal-code" span={2} />
      <Input {...part("place")} label={t("form.place")} autoComplete="address-level2" span={4} />
      <Select {...part("country")} label={t("form.country")} options={countries} autoComplete="country" span={3} />
    </Group>
  );
}

const INPUTS = {
  name: { autoComplete: "name" },
  email: { type: "email", autoComplete: "email" },
  phone: { type: "tel", autoComplete: "tel" },
  date: { type: "date" },
  line: {},
};

function Question(props: Props) {
  const t = useT();
  const { id, kind, label, hint, isRequired } = props.question;
  const labelled = { name: fieldOf(id), label, hint: hint || undefined, required: isRequired };
  if (kind === "choice" || kind === "choices") return <Choices {...props} />;
  if (kind === "address") return <Address {...props} />;
  if (kind === "text") return <TextArea {...labelled} />;
  if (kind === "file")
    return <FileInput {...labelled} hint={`${hint} ${t("form.proofHint")}`.trim()} accept=".pdf,.jpg,.jpeg,.png" />;
  if (kind !== "consent") return <Input {...labelled} {...INPUTS[kind]} />;
  return (
    <div data-reveals={props.numberOf(id)}>
      <Checkbox {...labelled} name={consentField(id, props.form.revision)} />
    </div>
  );
}

export function Questions({ form }: { form: ShownForm }) {
  const conditions = [...new Set(form.questions.flatMap(({ shownAfter }) => shownAfter))];
  const numberOf = (answer: string) => conditions.indexOf(answer) + 1 || undefined;
  return form.questions.map((question) =>
    question.shownAfter.reduce(
      (inner, answer) => (
        <div key={question.id} data-needs={numberOf(answer)}>
          {inner}
        </div>
      ),
      <Question key={question.id} {...{ question, form, numberOf }} />,
    ),
  );
}
