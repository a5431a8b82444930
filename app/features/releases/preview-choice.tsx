import { useSearchParams } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { inLocale } from "#domain/addresses/paths.ts";
import type { Locale } from "#domain/locales.ts";

/** Whose view a preview shows, and in which locale. */
export function PreviewChoice() {
  const t = useT();
  const { locale, path, switcher } = useRootData();
  const [query] = useSearchParams();
  const isProfessional = query.get("audience") === "professional";
  function show(shown: string, audience: string): void {
    const changed = new URLSearchParams(
      Object.entries({ ...Object.fromEntries(query), audience }).filter(([, value]) => value),
    );
    location.assign(`${inLocale(shown as Locale, path)}?${changed}`);
  }
  return (
    <div className="release-picker">
      <select
        aria-label={t("releases.audience")}
        value={isProfessional ? "professional" : ""}
        onChange={({ target }) => show(locale, target.value)}
      >
        <option value="">{t("releases.asPublic")}</option>
        <option value="professional">{t("releases.asProfessionals")}</option>
      </select>
      <select
        aria-label={t("releases.locale")}
        value={locale}
        onChange={({ target }) => show(target.value, isProfessional ? "professional" : "")}
      >
        {switcher.map((one) => (
          <option key={one.locale}>{one.locale}</option>
        ))}
      </select>
    </div>
  );
}
