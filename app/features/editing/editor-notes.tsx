import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { labelOf, type Locale } from "#domain/locales.ts";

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
export function WhereItGoes({ waiting }: { waiting: string[] }) {
  const t = useT();
  const { release, working } = useRootData().staff ?? {};
  return (
    <>
      {release ? (
        <p className="note">{t("releases.goesInto", { name: release.name })}</p>
      ) : (
        !!working?.signOff.length && (
          <p className="note">{t("releases.savesNeedApproval", { markets: working.signOff.join(", ") })}</p>
        )
      )}
      {waiting.length > 0 && <p className="note">{t("releases.alsoChangedIn", { names: waiting.join(", ") })}</p>}
    </>
  );
}
