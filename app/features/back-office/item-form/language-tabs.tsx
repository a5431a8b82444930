import { useT } from "#app/routing/messages.tsx";
import type { Widget } from "#domain/content/fields.ts";
import { walk } from "#domain/content/walk.ts";
import { labelOf, LOCALES, type Locale, type Translated } from "#domain/locales.ts";

interface Props {
  widget: Widget;
  data: unknown;
  locale: Locale;
  onChange: (locale: Locale) => void;
}

/** Radio buttons, so the arrow keys work. A dot marks the locales that have text of their own. */
export function LanguageTabs({ widget, data, locale, onChange }: Props) {
  const t = useT();
  const allTranslations = [...walk(widget, data)]
    .filter((one) => one.widget.kind === "translated" && !one.widget.perMarket)
    .map(({ value }) => value as Translated);
  if (allTranslations.length === 0) return null;
  return (
    <div className="tabs" role="radiogroup" aria-label={t("office.itemForm.language")}>
      {LOCALES.map((one) => (
        <label
          key={one}
          title={labelOf(one)}
          data-filled={allTranslations.some((translations) => translations[one]) || undefined}
        >
          <input type="radio" name="tab" checked={one === locale} onChange={() => onChange(one)} />
          {one}
        </label>
      ))}
    </div>
  );
}
