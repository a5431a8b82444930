import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { labelOf, type Locale } from "#domain/locales.ts";
import { type Waiting, isHandedOn } from "#domain/releases/release.ts";

export function LanguageChoice({ value, onChange }: { value: Locale; onChange: (locale: Locale) => void }) {
  const t = useT();
  return (
    <label className="field language">
      {t("editing.language")}
      <select value={value} onChange={({ target }) => onChange(target.value as Locale)}>
        {useRootData().staff?.editableLocales.map((one) => (
          <option key={one} value={one}>
            {labelOf(one)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Says so if a save will not simply go live. `waiting` names the other releases that change the same item. */
export function WhereItGoes({ waiting = [], continues }: { waiting?: string[]; continues?: Waiting | undefined }) {
  const t = useT();
  const { release, working, preview } = useRootData().staff ?? {};
  function destination(): string | undefined {
    if (release) return t("releases.goesInto", { name: release.name });
    if (continues && isHandedOn(continues))
      return t(continues.state === "scheduled" ? "releases.continuesScheduled" : "releases.continuesSubmitted", {
        name: continues.name,
      });
    if (preview) return t("releases.goesIntoDraft");
    return working?.signOff.length
      ? t("releases.savesNeedApproval", { markets: working.signOff.join(", ") })
      : undefined;
  }
  return (
    <>
      {destination() && <p className="note">{destination()}</p>}
      {waiting.length > 0 && <p className="note">{t("releases.alsoChangedIn", { names: waiting.join(", ") })}</p>}
    </>
  );
}
