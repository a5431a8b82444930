import { useAtom } from "jotai";
import { type ReactNode, useEffect } from "react";
import { flushSync } from "react-dom";
import { useLocation } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo, useRootData } from "#app/routing/root-data.ts";
import { Link } from "#app/ui/link.tsx";
import { waitingNote } from "#domain/releases/release.ts";
import { EntryTools, PageEnd, SectionEnd, SectionTools } from "../page-building/tools.tsx";
import { Undo } from "../page-building/undo.tsx";
import { TranslationSession } from "../translation/translation-session.tsx";
import type { Receipt } from "./api.ts";
import { EditorContext } from "./controls.tsx";
import { FieldSession } from "./field-session.tsx";
import { Field, FieldPin, Item } from "./item-controls.tsx";
import { BlockPin } from "./pin.tsx";
import { loadRichEditor } from "./rich-text.tsx";
import { SlotDialog } from "./slot-dialog.tsx";
import { editNoticeAtom, editTargetAtom } from "./state.ts";
import { TextSession } from "./text-session.tsx";
import { useDestination, useSaved } from "./use-in-place.ts";
import styles from "./controls.css?url";

export const CONTROLS = { BlockPin, Item, Field, FieldPin, SectionTools, EntryTools, SectionEnd, PageEnd };
const FOR_REVIEWERS = { BlockPin, Item, Field, FieldPin };

const NOTICE_TIME = 6000;

/** A click on a text does what its pin does, unless it was on a control or ended a selection. */
function pressPin({ target, clientX, clientY }: MouseEvent): void {
  if (
    !(target instanceof Element) ||
    target.closest("a, button, summary, label, select, [data-writing]") ||
    getSelection()?.isCollapsed === false
  )
    return;
  const pin = target.closest(".editable")?.querySelector(":scope > .edit-pin:enabled");
  pin?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, clientX, clientY }));
}

/** `?edit=` names a block to go to, as the palette's links do. */
function goToBlock(search: string): void {
  const id = new URLSearchParams(search).get("edit");
  const pin = id && document.querySelector<HTMLElement>(`[data-block="${CSS.escape(id)}"]`);
  if (!pin) return;

  pin.focus();
  pin.scrollIntoView({ block: "center" });
}

function Notice() {
  const [notice, setNotice] = useAtom(editNoticeAtom);
  useEffect(() => {
    const lasts = notice?.href || notice?.isFailure || notice?.canUndo ? 3 * NOTICE_TIME : NOTICE_TIME;
    const timer = setTimeout(() => setNotice(null), lasts);
    return () => clearTimeout(timer);
  }, [notice, setNotice]);
  return (
    <div role="status">
      {notice && (
        <p className="toast" data-failure={notice.isFailure || undefined}>
          {notice.href ? <Link href={notice.href}>{notice.text}</Link> : notice.text}{" "}
          {notice.canUndo && <Undo className="link" />}
        </p>
      )}
    </div>
  );
}

function Editor() {
  const t = useT();
  const pathTo = usePathTo();
  const saved = useSaved();
  const { draft } = useDestination();
  const editsContent = useRootData().staff?.editsContent;
  const [target, setTarget] = useAtom(editTargetAtom);
  const { pathname } = useLocation();
  // oxlint-disable-next-line react/exhaustive-effect-dependencies -- Another page ends the edit.
  useEffect(() => () => setTarget(null), [setTarget, pathname]);
  if (!target) return null;

  // A save may end after the next edit has begun. The session goes at once, or it would catch the click that begins the next one.
  const onClose = () => flushSync(() => setTarget((now) => (now === target ? null : now)));
  const FieldsSession = editsContent ? FieldSession : TranslationSession;
  if (target.kind === "fields")
    return <FieldsSession key={[target.item.id, ...target.paths].join()} target={target} onClose={onClose} />;
  const onSaved = ({ waiting }: Receipt) =>
    saved({
      isDraft: draft,
      waiting: waiting && { text: t(waitingNote(waiting)), href: pathTo("office/release", { id: waiting.id }) },
    }).then(onClose);
  const BlockSession = target.kind === "image" ? SlotDialog : TextSession;
  return <BlockSession key={target.id} target={target} onSaved={onSaved} onClose={onClose} />;
}

/** Editing in place. It loads for staff alone. */
export default function EditLayer({ children }: { children: ReactNode }) {
  const { search, key } = useLocation();
  useEffect(() => {
    addEventListener("click", pressPin);
    addEventListener("pointermove", () => void loadRichEditor().catch(() => {}), { once: true });
    return () => removeEventListener("click", pressPin);
  }, []);
  // After the router has put the focus and the scroll position at the page's start.
  // oxlint-disable-next-line react/exhaustive-effect-dependencies -- Every navigation may name a block.
  useEffect(() => void setTimeout(() => goToBlock(search)), [search, key]);

  return (
    <EditorContext value={useRootData().staff?.editsContent ? CONTROLS : FOR_REVIEWERS}>
      <link rel="stylesheet" href={styles} precedence="staff" />
      {children}
      <Editor />
      <Notice />
    </EditorContext>
  );
}
