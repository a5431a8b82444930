import { type ComponentType, useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { unique } from "#domain/collections.ts";
import { valueAt } from "#domain/content/walk.ts";
import { LOCALES, type Locale, type Translated } from "#domain/locales.ts";
import { plainText } from "#domain/rich-text/plain-text.ts";
import { confirmationOf, nextMarks, outdatedLocales } from "#domain/translation/directions.ts";
import { STALE_MARKS, marksOf } from "#domain/translation/marks.ts";
import { differingNumbers } from "#domain/translation/numbers.ts";
import { sourceFor } from "#domain/translation/source.ts";
import { type WidgetProps, useValue } from "./context.ts";

interface Props extends WidgetProps<"translated"> {
  /** Edits one locale's text. */
  input: ComponentType<WidgetProps>;
}

/** The other locales' own texts of a medicine's directions, wherever they would be hidden: to correct, or to confirm. */
export function OtherLocales({ widget, path, input: Input }: Props) {
  const t = useT();
  const { value: texts, name, data, stored, set, locale: open, mayWrite } = useValue<Translated>(path);
  const fieldOf = (values: unknown) => ({
    name,
    texts: (valueAt(values, path) ?? {}) as Translated,
    marks: marksOf(values) ?? [],
    stale: [],
  });
  const field = fieldOf(data);
  const onceSaved = { ...field, marks: nextMarks(field, [fieldOf(stored)], field) };
  const outdated = outdatedLocales(onceSaved);
  // A text stays in view once it has been corrected or confirmed.
  const [listed, setListed] = useState(outdated);
  if (outdated.some((one) => !listed.includes(one))) setListed(unique([...listed, ...outdated]));
  if (listed.length === 0 || !mayWrite) return null;

  function confirm(locale: Locale, isConfirmed: boolean): void {
    const others = field.marks.filter((mark) => mark !== confirmationOf(field, locale));
    set([STALE_MARKS], isConfirmed ? [...others, confirmationOf(field, locale)] : others);
  }

  return (
    <div
      className="other-locales stack"
      role="group"
      aria-label={t("editing.otherLocales", { field: t(widget.label) })}
    >
      <p className={outdated.length > 0 ? "note bad" : "note"} role="status">
        {outdated.length > 0
          ? t("editing.hiddenUntilChecked", { locales: outdated.join(", ") })
          : t("editing.allChecked")}
      </p>
      {LOCALES.filter((one) => listed.includes(one)).map((locale) => {
        const isConfirmed = field.marks.includes(confirmationOf(field, locale));
        const { from, source } = sourceFor({ texts, directions: onceSaved }, locale);
        const numbers = from && differingNumbers(plainText(source), from, plainText(texts[locale] ?? ""), locale);
        return (
          <div key={locale}>
            {locale !== open && <Input widget={widget.of} path={[...path, locale]} suffix={locale} />}
            {numbers && <p className="problem">{t("editing.numbersDiffer", numbers)}</p>}
            {(isConfirmed || outdated.includes(locale)) && (
              <label className="check">
                <input
                  type="checkbox"
                  checked={isConfirmed}
                  onChange={({ target }) => confirm(locale, target.checked)}
                />{" "}
                {t("editing.stillRightIn", { locale })}
              </label>
            )}
          </div>
        );
      })}
    </div>
  );
}
