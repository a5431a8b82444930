import { EditableItem, Field, FieldButton, Image, Prose, useT } from "offizin/ui";
import type { SpecimenView } from "../domain/lexicon.ts";

export function Specimen({ entry }: { entry: SpecimenView }) {
  const t = useT();
  const { initials, season } = entry;
  const isPlant = entry.kind === "plant";
  return (
    <EditableItem type="ingredient" id={entry.id}>
      <article className="specimen wrap">
        <div className="frame plate">
          <Image picture={entry.image} first />
          <FieldButton name="image" />
        </div>
        <div>
          <Field name="name">
            <h1 lang={entry.lang}>{entry.name}</h1>
          </Field>
          <Field name="latinName">
            <p className="latin" lang="la">
              {entry.latinName}
            </p>
          </Field>
          <Field name="summary">
            <p className="lead" lang={entry.summary.lang}>
              {entry.summary.text}
            </p>
          </Field>
          <Field name={["family", "parts", "flowersFrom", "flowersTo"]}>
            <dl className="label">
              {entry.family && (
                <div>
                  <dt>{isPlant ? t("lexicon.family") : t("lexicon.mineralClass")}</dt>
                  <dd lang={entry.lang}>{entry.family}</dd>
                </div>
              )}
              {entry.parts && (
                <div>
                  <dt>{t("lexicon.parts")}</dt>
                  <dd lang={entry.lang}>{entry.parts}</dd>
                </div>
              )}
              {season && (
                <div>
                  <dt>{t("lexicon.flowering")}</dt>
                  <dd>
                    {season}
                    <span className="months" aria-hidden="true">
                      {initials.map((initial, index) => (
                        <span key={index} data-on={entry.months.includes(index + 1) || undefined}>
                          {initial}
                        </span>
                      ))}
                    </span>
                  </dd>
                </div>
              )}
            </dl>
          </Field>
          {entry.botany.text && (
            <>
              <h2>{isPlant ? t("lexicon.botany") : t("lexicon.mineralogy")}</h2>
              <Field name="botany">
                <Prose {...entry.botany} />
              </Field>
            </>
          )}
          {entry.signature.text && (
            <>
              <h2>{t("lexicon.signature")}</h2>
              <Field name="signature">
                <Prose {...entry.signature} />
              </Field>
            </>
          )}
        </div>
      </article>
    </EditableItem>
  );
}
