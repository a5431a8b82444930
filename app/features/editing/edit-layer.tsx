import { useAtom } from "jotai";
import { useEffect, useState } from "react";
import { useRevalidator } from "react-router";
import { labelOf, type Locale } from "../../../worker/domain/locales.ts";
import { useSay } from "../../i18n/say.ts";
import { useSite } from "../../routing/site.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { editTargetAtom } from "./edit-button.tsx";
import { SlotDialog } from "./slot-dialog.tsx";
import { TextDesk } from "./text-desk.tsx";

const NOTICE_TIME = 6000;

function TextDialog({ id, onSaved, onClose }: { id: string; onSaved: () => void; onClose: () => void }) {
  const say = useSay();
  const { locale, staff } = useSite();
  const [language, setLanguage] = useState(locale);
  return (
    <Dialog title={say("Text bearbeiten", "Edit text")} className="desk" onClose={onClose}>
      {staff?.preview && (
        <p className="note">
          {say(
            "Texte haben keinen eigenen Entwurf. Ist dieser Abschnitt schon veröffentlicht, sehen Besucher Ihre Änderung gleich nach dem Speichern.",
            "Texts have no draft of their own. If this section is published already, visitors see your change as soon as you save it.",
          )}
        </p>
      )}
      <label className="field language">
        {say("Sprache", "Language")}
        <select value={language} onChange={({ target }) => setLanguage(target.value as Locale)}>
          {staff?.editableLocales.map((one) => (
            <option key={one} value={one}>
              {labelOf(one)}
            </option>
          ))}
        </select>
      </label>
      <TextDesk
        key={language}
        frontendId={id}
        language={language}
        submitLabel={say("Speichern", "Save")}
        onSaved={onSaved}
        cancel={{ label: say("Abbrechen", "Cancel"), onClick: onClose }}
      />
    </Dialog>
  );
}

/** A click on a text does what its pin does, unless it was on a link or ended a selection. */
function pressPin({ target }: MouseEvent): void {
  if (!(target instanceof Element) || target.closest("a, button, summary") || getSelection()?.isCollapsed === false)
    return;
  target.closest(".editable")?.querySelector<HTMLElement>(".edit-pin")?.click();
}

/** Editing in place. It loads for staff alone. */
export default function EditLayer() {
  const say = useSay();
  const { preview } = useSite().staff ?? {};
  const [target, setTarget] = useAtom(editTargetAtom);
  const { revalidate } = useRevalidator();
  const [isSaved, setSaved] = useState(false);
  useEffect(() => {
    addEventListener("click", pressPin);
    return () => {
      removeEventListener("click", pressPin);
      setTarget(null);
    };
  }, [setTarget]);

  const onClose = () => setTarget(null);
  const onSaved = () =>
    void revalidate().then(() => {
      onClose();
      setSaved(true);
      setTimeout(() => setSaved(false), NOTICE_TIME);
    });
  const Editor = target?.kind === "image" ? SlotDialog : TextDialog;
  const notice = preview
    ? say(
        "Gespeichert. Besucher sehen es, sobald sie diesen Abschnitt sehen.",
        "Saved. Visitors see it as soon as they see this section.",
      )
    : say(
        "Gespeichert. Alle Besucher sehen es in höchstens 5 Sekunden.",
        "Saved. Every visitor sees it within 5 seconds.",
      );
  return (
    <>
      {target && <Editor key={target.id} id={target.id} onSaved={onSaved} onClose={onClose} />}
      <div role="status">{isSaved && <p className="toast">{notice}</p>}</div>
    </>
  );
}
