import { useState, type SyntheticEvent } from "react";
import { useT } from "#app/routing/messages.tsx";
import type { Failure, Outcome } from "#app/routing/outcome.ts";
import { useRootData } from "#app/routing/root-data.ts";
import { withValueAt } from "#domain/content/walk.ts";
import { mediaIdOf, thumbnailOf } from "#domain/pictures.ts";
import type * as inPlace from "#worker/services/content/in-place.ts";
import type { MediaEntry } from "#worker/services/media/library.ts";
import { useFailureText, useInPlace } from "./use-in-place.ts";

interface Props {
  entry: MediaEntry;
  /** The place can hold what the library does not take. */
  hasOwnAlt: boolean;
  /** Gives the alt text for this place alone, or nothing if it follows the library's. */
  onDone: (ownAlt: string) => void;
  onBack: () => void;
}

/** Asks what a chosen picture shows. The first answer goes into the library, and any other overrides that here. */
export function AltStep({ entry, hasOwnAlt, onDone, onBack }: Props) {
  const textOf = useFailureText();
  const [failure, setFailure] = useState<Failure>();
  const t = useT();
  const ask = useInPlace();
  const { locale, staff } = useRootData();
  const [typed, setTyped] = useState("");
  const isFirst = !entry.alt && Boolean(staff?.editsContent && mediaIdOf(entry.link));

  async function saveInLibrary(alt: string): Promise<Outcome> {
    const item = { type: "media", id: entry.id } as const;
    const opened = await ask<Awaited<ReturnType<typeof inPlace.open>>>(item, { intent: "open" });
    if (!opened.ok) return opened;
    const { data, revision } = opened.result;
    return ask(item, { intent: "save", data: JSON.stringify(withValueAt(data, ["alt", locale], alt)), revision });
  }

  async function submit(event: SyntheticEvent): Promise<void> {
    // React passes it on to the form that opened the dialog, though that is not around it in the page.
    event.preventDefault();
    event.stopPropagation();
    const alt = typed.trim();
    const saved = alt && isFirst ? await saveInLibrary(alt) : undefined;
    if (saved && !saved.ok && !hasOwnAlt) setFailure(saved);
    else onDone(saved?.ok && !saved.waiting ? "" : alt);
  }

  return (
    <form className="stack" onSubmit={(event) => void submit(event)}>
      <div className="chosen-file">
        <img src={thumbnailOf(entry.link)} alt="" /> {entry.fileName}
      </div>
      {entry.duplicateOf && <p className="note">{t("editing.isDuplicate", { name: entry.duplicateOf.fileName })}</p>}
      <label className="field">
        {t("editing.altText")}
        <input
          autoFocus
          maxLength={500}
          placeholder={entry.alt}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <p className="small">
        {t(entry.alt ? "editing.altFollows" : isFirst ? "editing.altGoesToLibrary" : "editing.altHere")}
      </p>
      {failure && (
        <p className="note bad" role="alert">
          {textOf(failure)}
        </p>
      )}
      <div className="actions">
        <button className="button">{t("editing.insert")}</button>
        <button type="button" className="button quiet" onClick={onBack}>
          {t("editing.otherPicture")}
        </button>
      </div>
    </form>
  );
}
