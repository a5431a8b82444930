import { createPortal } from "react-dom";
import { useT } from "#app/routing/messages.tsx";
import { Dialog } from "#app/ui/dialog.tsx";
import { designOf, SECTION_KINDS, type SectionKind } from "#domain/content/sections.ts";
import { Sketch } from "./sketch.tsx";

export function SectionGallery({ onChoose, onClose }: { onChoose: (kind: SectionKind) => void; onClose: () => void }) {
  const t = useT();
  // Outside its section, whose colours it would take.
  return createPortal(
    <Dialog title={t("editing.addSection")} className="editor" onClose={onClose} isLight>
      <ul className="gallery" data-first-focus>
        {SECTION_KINDS.map((kind) => (
          <li key={kind}>
            <button type="button" onClick={() => onChoose(kind)}>
              <Sketch kind={kind} />
              {t(designOf(kind).label)}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>,
    document.body,
  );
}
