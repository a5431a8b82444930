import { useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import type { Widget } from "#domain/content/fields.ts";
import { walk } from "#domain/content/walk.ts";
import { labelOf, LOCALES, type Locale, type Translated } from "#domain/locales.ts";

interface Props {
  widget: Widget;
  data: unknown;
  locale: Locale;
  activeLocales: readonly Locale[];
  onChange: (locale: Locale) => void;
}

/** Radio buttons, so the arrow keys work. A dot marks the locales that have text of their own. */
export function LanguageTabs({ widget, data, locale, activeLocales, onChange }: Props) {
  const t = useT();
  const [showsAll, setShowsAll] = useState(false);
  const inactive = LOCALES.filter((one) => !activeLocales.includes(one));
  const isUnfolded = showsAll || inactive.includes(locale);
  const allTranslations = [...walk(widget, data)]
    .filter((one) => one.widget.kind === "translated" && !one.widget.perMarket)
    .map(({ value }) => value as Translated);
  if (allTranslations.length === 0) return null;
  return (
    <div className="tabs" role="group" aria-label={t("office.itemForm.language")}>
      {[...LOCALES.filter((one) => activeLocales.includes(one)), ...(isUnfolded ? inactive : [])].map((one) => (
        <label
          key={one}
          title={labelOf(one)}
          data-filled={allTranslations.some((translations) => translations[one]) || undefined}
        >
          <input type="radio" name="tab" checked={one === locale} onChange={() => onChange(one)} />
          {one}
        </label>
      ))}
      {!isUnfolded && inactive.length > 0 && (
        <button type="button" className="link" onClick={() => setShowsAll(true)}>
          {t("office.itemForm.inactiveLocales", { count: inactive.length })}
        </button>
      )}
    </div>
  );
}
