import { type Data, translate } from "offizin";
import { useT, useValue, type WidgetProps } from "offizin/ui";
import { conditionsIn } from "../domain/form.ts";

/** One of the choices and consents that stand before this question. */
function EarlierAnswerInput({ widget, path }: WidgetProps) {
  const t = useT();
  const { name, value, change, problem, locale } = useValue<string>(path);
  const earlier = useValue<Data<"form">["questions"]>(["questions"]).value.slice(0, Number(path[1]));
  const options = earlier.flatMap((question) =>
    conditionsIn(question).map(({ id, label }) => ({
      id,
      text: [...new Set([question.label, label])].map((words) => translate(words, locale).slice(0, 60)).join(" → "),
    })),
  );
  if (options.length === 0 && !value) return null;
  return (
    <label className="field">
      {t(widget.label)}
      <select
        name={name}
        value={value}
        onChange={(event) => change(event.target.value)}
        aria-invalid={problem ? true : undefined}
      >
        <option value="">{t("fields.alwaysShown")}</option>
        {options.map(({ id, text }) => (
          <option key={id} value={id}>
            {text}
          </option>
        ))}
        {value && !options.some(({ id }) => id === value) && (
          <option value={value}>{t("errors.answerNotEarlier")}</option>
        )}
      </select>
      {problem && <span className="problem">{problem}</span>}
    </label>
  );
}

export default { earlierAnswer: EarlierAnswerInput };
