import { autoUpdate, offset, shift, useFloating } from "@floating-ui/react-dom";
import { useSetAtom } from "jotai";
import { PanelRight } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { createPortal } from "react-dom";
import { useT } from "#app/routing/messages.tsx";
import { SidePanel, freeSide } from "./side-panel.tsx";
import { type EditOrigin, editNoticeAtom } from "./state.ts";
import { Surface, type Writing } from "./surface.tsx";
import { ToolButton } from "./tool-button.tsx";

// One edit on the page: the text in its place with a floating toolbar, and a side panel for all else.

/** In pixels. With less room beside the text than the narrowest, the panel waits to be asked for. */
const PANEL = { narrowest: 280, widest: 420, gap: 16 };

/** Controls that begin another edit, or move the text that is being edited. */
const OTHER_EDITS = ".edit-pin, .part-tools button, .add-part, .item-tools button";

interface Props {
  title: string;
  origin: EditOrigin;
  /** Without it, or without a place on the page, all is edited in the panel. */
  writing?: Writing | undefined;
  busy?: boolean;
  isChanged: boolean;
  /** Changes whenever the panel has something new to say, which opens it. */
  attention?: string;
  /** Tells whether it has been saved, and then has closed the session. Missing if the panel has its own button. */
  onSave?: () => Promise<boolean>;
  /** Forgets the typing. Missing if it is not kept anyway. */
  onDiscard?: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** The pin of the next or the previous text that can be typed in. */
function neighbourOf(pin: HTMLElement | undefined, step: number): HTMLElement | undefined {
  const pins = [...document.querySelectorAll<HTMLElement>(".edit-pin[data-typed]:enabled")].filter(
    (one) => one === pin || one.checkVisibility(),
  );
  return pin && pins[pins.indexOf(pin) + step];
}

/** Asks to save before another edit begins. A session that only its panel's own button can save asks to discard. */
function useSavingFirst(isChanged: boolean, save: (() => Promise<boolean>) | undefined, onClose: () => void): void {
  const t = useT();
  const onClick = useEffectEvent((event: MouseEvent) => {
    const control = (event.target as Element).closest<HTMLElement>(OTHER_EDITS);
    if (!control) return;
    if (!isChanged) return onClose();
    if (!save) return confirm(t("editing.confirmDiscard")) ? onClose() : event.stopPropagation();
    event.stopPropagation();
    if (confirm(t("editing.saveFirst"))) void save().then((isSaved) => isSaved && setTimeout(() => control.click()));
  });
  useEffect(() => {
    addEventListener("click", onClick, true);
    return () => removeEventListener("click", onClick, true);
  }, []);
}

function FloatingTools({ place, children }: { place: HTMLElement; children: ReactNode }) {
  const t = useT();
  const {
    refs: { setFloating },
    floatingStyles,
  } = useFloating({
    elements: { reference: place },
    placement: "top-start",
    strategy: "fixed",
    // It stays in the window while a long text scrolls.
    middleware: [offset(12), shift({ padding: 8, crossAxis: true })],
    whileElementsMounted: autoUpdate,
  });
  return createPortal(
    <section ref={setFloating} style={floatingStyles} className="editor floating-tools" aria-label={t("editing.tools")}>
      {children}
    </section>,
    document.body,
  );
}

export function Session({
  title,
  origin,
  writing,
  busy,
  isChanged,
  attention = "",
  onSave,
  onDiscard,
  onClose,
  children,
}: Props) {
  const t = useT();
  const notify = useSetAtom(editNoticeAtom);
  const { pin, point } = origin;
  const place = (writing && pin?.parentElement) ?? undefined;
  const [{ side, room }] = useState(() => freeSide(pin?.parentElement));
  const hasRoom = room >= PANEL.narrowest + PANEL.gap;
  const [panel, setPanel] = useState({ isOpen: hasRoom, attention: "" });
  if (panel.attention !== attention) setPanel({ isOpen: panel.isOpen || attention !== "", attention });
  const [tools, setTools] = useState<HTMLElement | null>(null);
  const [form, setForm] = useState<HTMLElement | null>(null);
  const save = async () => !busy && Boolean(await onSave?.());
  useSavingFirst(isChanged, onSave && save, onClose);
  useEffect(() => {
    if (!place)
      form
        ?.querySelector<HTMLElement>("[data-first-focus] :is(input, textarea, select, button:not(.tool-button))")
        ?.focus();
  }, [place, form]);
  useEffect(
    () => () => void setTimeout(() => document.activeElement === document.body && pin?.focus({ preventScroll: true })),
    [pin],
  );

  function cancel(): void {
    if (isChanged && !confirm(t("editing.confirmDiscard"))) return;
    onDiscard?.();
    onClose();
  }

  function leave(): void {
    if (!onDiscard) return cancel();
    if (isChanged) notify({ text: t("editing.typingIsKept") });
    onClose();
  }

  async function goOn(step: number): Promise<void> {
    const next = neighbourOf(pin, step);
    if (!isChanged) onClose();
    else if (!(await save())) return;
    setTimeout(() => next?.click());
  }

  /** What the editor, a list of suggestions or a dialog has not taken for itself. */
  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const { key, shiftKey, altKey, ctrlKey, metaKey, nativeEvent } = event;
    const target = event.target as HTMLElement;
    if (
      event.defaultPrevented ||
      nativeEvent.isComposing ||
      target.closest("dialog, [aria-expanded=true][role=combobox]")
    )
      return;
    const surface = target.closest<HTMLElement>("[data-surface]")?.dataset.surface;
    const endsAtEnter = surface === "plain" || (surface === "line" && !shiftKey);
    if (key === "Escape") leave();
    else if (key === "Enter" && (ctrlKey || metaKey || endsAtEnter)) void save();
    else if (key === "Tab" && surface) void goOn(shiftKey ? -1 : 1);
    else if (key === "F10" && altKey) tools?.parentElement?.querySelector("button")?.focus();
    else return;
    event.preventDefault();
  }

  const actions = onSave && (
    <div className="actions">
      <button type="button" className="button" aria-disabled={busy} onClick={() => void save()}>
        {t("editing.save")}
      </button>
      <button type="button" className="button quiet" onClick={cancel}>
        {t("editing.cancel")}
      </button>
    </div>
  );
  const togglePanel = () => setPanel({ isOpen: !panel.isOpen, attention });
  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- It only hears the keys of its controls.
    <div hidden onKeyDown={onKeyDown}>
      {place && writing && (
        <>
          <FloatingTools place={place}>
            <div ref={setTools} />
            {actions}
            <ToolButton
              label={t("editing.sidePanel")}
              icon={PanelRight}
              aria-expanded={panel.isOpen}
              onClick={togglePanel}
            />
          </FloatingTools>
          {tools && <Surface place={place} tools={tools} point={point} writing={writing} />}
        </>
      )}
      {(!place || panel.isOpen) && (
        <SidePanel
          title={title}
          side={side}
          width={place && Math.min(PANEL.widest, hasRoom ? room - PANEL.gap : Infinity)}
          onClose={place ? togglePanel : leave}
        >
          {onSave ? (
            <form
              ref={setForm}
              className="stack"
              aria-busy={busy}
              onSubmit={(event) => {
                event.preventDefault();
                void save();
              }}
            >
              {children}
              {place ? <p className="small">{t("editing.keys")}</p> : actions}
              {/* Enter in a field presses this. */}
              <button hidden />
            </form>
          ) : (
            children
          )}
        </SidePanel>
      )}
    </div>
  );
}
