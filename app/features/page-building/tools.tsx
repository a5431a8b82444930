import { useSetAtom } from "jotai";
import { ArrowDown, ArrowLeftRight, ArrowUp, Copy, GripVertical, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { keysOf } from "#domain/collections.ts";
import { blockId, designOf, FLIPPED_KINDS, type SectionKind, TONES } from "#domain/content/sections.ts";
import type { MessageId } from "#domain/messages.ts";
import type { SectionView } from "#domain/view/compose.ts";
import { editTargetAtom, useStoredPage } from "../editing/state.ts";
import { ToolButton } from "../editing/tool-button.tsx";
import { SectionGallery } from "./gallery.tsx";
import { RemovePart } from "./remove.tsx";
import { Undo, useUndoKey } from "./undo.tsx";
import { useBuilding } from "./use-building.ts";
import { useDragging } from "./use-dragging.ts";

const firstPinOf = (part: string) => `[data-block^="${part}-"]`;
const toolOf = (name: string) => (part: string) => `[data-part="${part}"] [name="${name}"]`;

/** Opens the gallery, and adds what is chosen there. */
function AddSection({ before, label }: { before?: string; label: string }) {
  const t = useT();
  const { take } = useBuilding();
  const [isChoosing, setChoosing] = useState(false);
  const add = (kind: SectionKind) => {
    setChoosing(false);
    take({ do: "add", kind, before }, firstPinOf);
  };
  return (
    <>
      <button type="button" className="add-part" aria-label={label} onClick={() => setChoosing(true)}>
        <Plus size={15} aria-hidden /> {t("editing.section")}
      </button>
      {isChoosing && <SectionGallery onChoose={add} onClose={() => setChoosing(false)} />}
    </>
  );
}

interface PartProps {
  section: string;
  entry?: string;
  /** The ids of its list, itself among them. */
  siblings: string[];
  name: string;
  className: string;
  children?: ReactNode;
}

/** What sections and entries have in common: moving, duplicating and removing. */
function PartTools({ section, entry, siblings, name, className, children }: PartProps) {
  const t = useT();
  const { take } = useBuilding();
  const page = useStoredPage();
  const id = entry ?? section;
  const index = siblings.indexOf(id);
  const move = (moved: string, before: string | undefined, tool?: string) =>
    take(
      { do: "move", ...(entry ? { section, entry: moved } : { section: moved }), before },
      tool ? toolOf(tool) : undefined,
    );
  const { tools, handle } = useDragging({ list: entry ? section : "", id, next: siblings[index + 1], onDrop: move });
  const [isFirst, isLast] = [index === 0, index === siblings.length - 1];
  const labelled = (action: MessageId) => `${t(action)}: ${name}`;

  return (
    <div
      ref={tools}
      className={`part-tools screen-only ${className}`}
      data-part={blockId(page?.id ?? "", section, ...(entry ? [entry] : []))}
    >
      {children}
      <span className="tool-group">
        <span className="grip" title={labelled("editing.drag")} {...handle}>
          <GripVertical size={17} aria-hidden />
        </span>
        <ToolButton
          name="up"
          label={labelled("editing.moveUp")}
          icon={ArrowUp}
          aria-disabled={isFirst}
          onClick={() => isFirst || move(id, siblings[index - 1], "up")}
        />
        <ToolButton
          name="down"
          label={labelled("editing.moveDown")}
          icon={ArrowDown}
          aria-disabled={isLast}
          onClick={() => isLast || move(id, siblings[index + 2], "down")}
        />
        <ToolButton
          label={labelled("editing.duplicate")}
          icon={Copy}
          onClick={() => take({ do: "duplicate", section, entry }, firstPinOf)}
        />
        <RemovePart section={section} entry={entry} label={labelled("editing.remove")} />
      </span>
    </div>
  );
}

function useSectionName({ id, kind }: SectionView): string {
  const t = useT();
  const position = useStoredPage()?.sections.findIndex((one) => one.id === id) ?? 0;
  return `${position + 1}. ${t(designOf(kind).label)}`;
}

export function SectionTools({ section }: { section: SectionView }) {
  const t = useT();
  const { take } = useBuilding();
  const page = useStoredPage();
  const name = useSectionName(section);
  if (!page) return null;
  const { id, kind, tone, flip } = section;
  const isHead = kind === "hero" || kind === "intro";

  return (
    <PartTools section={id} siblings={page.sections.map((one) => one.id)} name={name} className="of-section">
      {!(isHead && page.sections[0]?.id === id) && (
        <AddSection before={id} label={t("editing.addSectionBefore", { name })} />
      )}
      {!isHead && (
        <span className="tool-group">
          {keysOf(TONES).map((one) => (
            <button
              key={one}
              type="button"
              className="tone"
              data-tone={one}
              aria-label={`${t("fields.background")} ${t(TONES[one])}: ${name}`}
              title={t(TONES[one])}
              aria-pressed={one === tone}
              onClick={() => one === tone || take({ do: "style", section: id, tone: one })}
            />
          ))}
          {FLIPPED_KINDS.includes(kind) && (
            <ToolButton
              label={`${t("fields.imageOnLeft")}: ${name}`}
              icon={ArrowLeftRight}
              aria-pressed={flip}
              onClick={() => take({ do: "style", section: id, flip: !flip })}
            />
          )}
        </span>
      )}
    </PartTools>
  );
}

export function EntryTools({ section, entry }: { section: SectionView; entry: string }) {
  const t = useT();
  const siblings = section.entries.map(({ id }) => id);
  const name = t("editing.entryOf", { number: siblings.indexOf(entry) + 1, section: useSectionName(section) });
  return <PartTools section={section.id} entry={entry} siblings={siblings} name={name} className="of-entry" />;
}

/** Under a section: the way to more entries, to its list or to its video. */
export function SectionEnd({ section }: { section: SectionView }) {
  const t = useT();
  const { take } = useBuilding();
  const edit = useSetAtom(editTargetAtom);
  const page = useStoredPage();
  const name = useSectionName(section);
  const { entry, asksFor } = designOf(section.kind);
  const editFields = (...fields: string[]) =>
    edit({
      kind: "fields",
      item: { type: "page", id: page?.id ?? "" },
      paths: fields.map((field) => ["sections", section.id, field]),
    });

  const offer = (label: MessageId, onClick: () => void) => (
    <p className="section-end screen-only">
      <button type="button" className="add-part" aria-label={`${t(label)}: ${name}`} onClick={onClick}>
        <Plus size={15} aria-hidden /> {t(label)}
      </button>
      {asksFor && section.isEmpty && <span className="small">{t("editing.sectionUnseen")}</span>}
    </p>
  );
  if (entry) return offer("editing.addEntry", () => take({ do: "addEntry", section: section.id }, firstPinOf));
  if (asksFor) return offer(asksFor.label, () => editFields(asksFor.field));
  if (section.kind === "hero") return offer("editing.chooseLayout", () => editFields("layout"));
  return section.kind === "video" && offer("editing.chooseVideo", () => editFields("videoLink", "videoFile"));
}

export function PageEnd(_: object) {
  const t = useT();
  useUndoKey();
  return (
    useStoredPage() && (
      <p className="page-end screen-only">
        <AddSection label={t("editing.addSectionAtEnd")} />
        <Undo className="add-part" />
      </p>
    )
  );
}
