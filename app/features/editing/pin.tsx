import { useSetAtom } from "jotai";
import { Pencil, Plus } from "lucide-react";
import type { ComponentProps } from "react";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { blockId } from "#domain/content/sections.ts";
import type { MessageId } from "#domain/messages.ts";
import type { PageView } from "#domain/view/compose.ts";
import { type BlockTarget, editTargetAtom, type FieldTarget, useStoredPage } from "./state.ts";

interface Props extends ComponentProps<"button"> {
  target: BlockTarget | FieldTarget;
  label: string;
  /** For something empty: what belongs there. The pin then stands in its place. */
  hint?: string | undefined;
}

/** Opens an editor. It shows beside its text while that is pointed at or has the focus. */
export function Pin({ target, label, hint, ...rest }: Props) {
  const edit = useSetAtom(editTargetAtom);
  const Symbol = hint ? Plus : Pencil;
  // A press that came before the editor's script is noted as an island's is.
  const wake = (button: HTMLButtonElement | null) => {
    delete button?.dataset.asleep;
    if (!button?.ariaBusy) return;
    button.ariaBusy = null;
    edit({ ...target, pin: button });
  };
  return (
    <button
      ref={wake}
      data-asleep=""
      type="button"
      className="edit-pin"
      aria-label={label}
      aria-description={hint}
      title={label}
      data-hint={hint}
      {...rest}
      onClick={(event) => {
        event.preventDefault();
        const { currentTarget: pin, clientX: left, clientY: top, nativeEvent } = event;
        // A click on the text is handed on to its pin, with its place.
        edit({ ...target, pin, point: !nativeEvent.isTrusted && top > 0 ? { left, top } : undefined });
      }}
    >
      <Symbol size={13} aria-hidden />
    </button>
  );
}

const HINTS: Record<string, MessageId> = {
  header: "editing.hint.header",
  subheader: "editing.hint.subheader",
  heading: "editing.hint.heading",
  title: "editing.hint.title",
  text: "editing.hint.text",
  button: "editing.hint.button",
  image: "editing.hint.image",
  "quote text": "editing.hint.quote",
  "quote heading": "editing.hint.speaker",
  "video image": "editing.hint.poster",
  "faq entry title": "editing.hint.question",
  "faq entry text": "editing.hint.answer",
  "figures entry title": "editing.hint.figure",
  "figures entry text": "editing.hint.figureText",
  "timeline entry title": "editing.hint.year",
  "team entry title": "editing.hint.person",
  "team entry text": "editing.hint.role",
  "gallery entry title": "editing.hint.caption",
  "downloads entry button": "editing.hint.fileLink",
  "download button": "editing.hint.fileLink",
};

function hintFor(id: string, page: PageView | undefined): MessageId {
  const name = id.slice(id.lastIndexOf("-") + 1);
  const section = page?.sections.find((one) => id.startsWith(`${blockId(page.id, one.id)}-`));
  const isOwn = page && section && id === blockId(page.id, section.id, name);
  return HINTS[`${section?.kind}${isOwn ? "" : " entry"} ${name}`] ?? HINTS[name] ?? "editing.hint.text";
}

interface BlockProps extends BlockTarget {
  isEmpty?: boolean;
  /** The locale whose text shows here, or the width that an overlay is for. */
  note?: string | undefined;
}

/** For a text or a picture slot of a page. */
export function BlockPin({ note, isEmpty, ...target }: BlockProps) {
  const t = useT();
  const page = useStoredPage();
  const { staff, locale } = useRootData();
  if (!staff || (target.kind === "image" && !staff.editsContent)) return null;
  return (
    <Pin
      target={target}
      label={`${t("editing.edit")}: ${target.id}${note ? `, ${note}` : ""}`}
      hint={isEmpty ? t(hintFor(target.id, page)) : undefined}
      data-block={target.id}
      data-typed={(target.kind === "text" && !target.id.endsWith("-button")) || undefined}
      data-note={note}
      disabled={!staff.editableLocales.includes(locale)}
    />
  );
}
