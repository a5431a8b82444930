import { useEffect, useId, useRef, type ReactNode, type SyntheticEvent } from "react";
import { useT } from "../routing/messages.tsx";
import { Icon } from "./icons.tsx";

interface Props {
  title: string;
  onClose: () => void;
  className?: string;
  /** Holds nothing to lose, so a click beside it closes it. */
  isLight?: boolean;
  /** Asked before Escape or the cross closes it. */
  mayClose?: () => boolean;
  children: ReactNode;
}

/** An opener in the burger menu is hidden by now, so the menu's button stands in for it. */
function returnFocus(opener: HTMLElement): void {
  const open = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (open ? !open.contains(opener) : document.activeElement !== document.body) return;
  const menu = opener.closest("[popover]")?.id;
  if (menu) document.querySelector<HTMLElement>(`[popovertarget="${menu}"]:not([popovertargetaction])`)?.focus();
  opener.focus();
}

/** Open for as long as it is mounted. The browser traps the focus. */
export function Dialog({ title, onClose, className = "", isLight, mayClose = () => true, children }: Props) {
  const t = useT();
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();

  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    const first = dialog.current?.querySelector<HTMLElement>(
      "[data-first-focus] :is(input, textarea, select, button:not(.tool-button))",
    );
    (first ?? dialog.current?.querySelector<HTMLElement>("input:not([type=hidden], [tabindex='-1'])"))?.focus();
    return () => {
      if (opener instanceof HTMLElement) setTimeout(() => returnFocus(opener));
    };
  }, []);

  // `close` comes a frame after `cancel`, late enough to undo a key press that opens the dialog again.
  const dismiss = (event: SyntheticEvent) => {
    if (event.target !== dialog.current) return;
    if (!event.cancelable || mayClose()) onClose();
    else event.preventDefault();
  };

  return (
    <dialog
      ref={dialog}
      className={`dialog ${className}`}
      aria-labelledby={id}
      closedby={isLight ? "any" : undefined}
      onCancel={dismiss}
      onClose={dismiss}
    >
      <header>
        <h2 id={id}>{title}</h2>
        <button
          type="button"
          className="icon-button"
          aria-label={t("shell.close")}
          onClick={() => mayClose() && onClose()}
        >
          <Icon name="close" />
        </button>
      </header>
      {children}
    </dialog>
  );
}
