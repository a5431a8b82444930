import type { Widget } from "../../../../worker/domain/content-types/fields.ts";
import { walk } from "../../../../worker/domain/content-types/walk.ts";
import { labelOf, LOCALES, type Locale, type Translated } from "../../../../worker/domain/locales.ts";
import { useSay } from "../../../i18n/say.ts";

interface Props {
  widget: Widget;
  data: unknown;
  locale: Locale;
  onChange: (locale: Locale) => void;
}

/** Radio buttons, so the arrow keys work. A dot marks the locales that have wording of their own. */
export function LanguageTabs({ widget, data, locale, onChange }: Props) {
  const say = useSay();
  const wordings = [...walk(widget, data)]
    .filter((one) => one.widget.kind === "translated" && !one.widget.perMarket)
    .map(({ value }) => value as Translated);
  if (wordings.length === 0) return null;
  return (
    <div className="tabs" role="radiogroup" aria-label={say("Sprache", "Language")}>
      {LOCALES.map((one) => (
        <label key={one} title={labelOf(one)} data-filled={wordings.some((wording) => wording[one]) || undefined}>
          <input type="radio" name="tab" checked={one === locale} onChange={() => onChange(one)} />
          {one}
        </label>
      ))}
    </div>
  );
}
