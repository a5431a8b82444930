import { useAtom } from "jotai";
import { type ReactNode, useEffect, useState } from "react";
import { useRevalidator } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { Dialog } from "#app/ui/dialog.tsx";
import { PageLink } from "#app/ui/link.tsx";
import { labelOf, type Locale } from "#domain/locales.ts";
import type { Receipt } from "./api.ts";
import { EditorContext } from "./edit-button.tsx";
import { editTargetAtom, Pin } from "./pin.tsx";
import { SlotDialog } from "./slot-dialog.tsx";
import { TextEditor } from "./text-editor.tsx";

const NOTICE_TIME = 6000;

function TextDialog({
  id,
  onSaved,
  onClose,
}: {
  id: string;
  onSaved: (receipt: Receipt) => void;
  onClose: () => void;
}) {
  const t = useT();
  const { locale, staff } = useRootData();
  const [language, setLanguage] = useState(locale);
  return (
    <Dialog title={t("editing.editText")} className="editor" onClose={onClose}>
      {staff?.preview && !staff.release && <p className="note">{t("editing.noDraftNote")}</p>}
      <label className="field language">
        {t("editing.language")}
        <select value={language} onChange={({ target }) => setLanguage(target.value as Locale)}>
          {staff?.editableLocales.map((one) => (
            <option key={one} value={one}>
              {labelOf(one)}
            </option>
          ))}
        </select>
      </label>
      <TextEditor
        key={language}
        frontendId={id}
        language={language}
        submitLabel={t("editing.save")}
        onSaved={onSaved}
        cancel={{ label: t("editing.cancel"), onClick: onClose }}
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

const CONTROLS = { Pin };

/** Editing in place. It loads for staff alone. */
export default function EditLayer({ children }: { children: ReactNode }) {
  const t = useT();
  const { preview, release } = useRootData().staff ?? {};
  const [target, setTarget] = useAtom(editTargetAtom);
  const { revalidate } = useRevalidator();
  const [saved, setSaved] = useState<Receipt>();
  useEffect(() => {
    addEventListener("click", pressPin);
    return () => {
      removeEventListener("click", pressPin);
      setTarget(null);
    };
  }, [setTarget]);

  const onClose = () => setTarget(null);
  const onSaved = (receipt: Receipt) =>
    void revalidate().then(() => {
      onClose();
      setSaved(receipt);
      setTimeout(
        () => setSaved((shown) => (shown === receipt ? undefined : shown)),
        receipt.release ? 3 * NOTICE_TIME : NOTICE_TIME,
      );
    });
  const Editor = target?.kind === "image" ? SlotDialog : TextDialog;
  const notice = release
    ? t("releases.waitsIn", { name: release.name })
    : t(preview ? "editing.savedInPreview" : "editing.savedLive");
  return (
    <EditorContext value={CONTROLS}>
      {children}
      {target && <Editor key={target.id} id={target.id} onSaved={onSaved} onClose={onClose} />}
      <div role="status">
        {saved && (
          <p className="toast">
            {saved.release ? (
              <PageLink to="office/release" params={{ id: saved.release }}>
                {t("releases.submitted")}
              </PageLink>
            ) : (
              notice
            )}
          </p>
        )}
      </div>
    </EditorContext>
  );
}
