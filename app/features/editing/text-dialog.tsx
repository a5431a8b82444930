import { useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { Dialog } from "#app/ui/dialog.tsx";
import type { Receipt } from "./api.ts";
import { LanguageChoice } from "./editor-notes.tsx";
import { TextEditor } from "./text-editor.tsx";

export function TextDialog({
  id,
  onSaved,
  onClose,
}: {
  id: string;
  onSaved: (receipt: Receipt) => void;
  onClose: () => void;
}) {
  const t = useT();
  const { locale } = useRootData();
  const [language, setLanguage] = useState(locale);
  return (
    <Dialog title={t("editing.editText")} className="editor" onClose={onClose}>
      <LanguageChoice value={language} onChange={setLanguage} />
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
