import { useEffect, useId, useRef, type ReactNode } from "react";
import { useWords } from "../i18n/words.ts";
import { Icon } from "./icons.tsx";

interface Props {
  title: string;
  onClose: () => void;
  className?: string;
  /** Holds nothing to lose, so a click beside it closes it. */
  isLight?: boolean;
  children: ReactNode;
}

/** Open for as long as it is mounted. The browser traps and returns the focus. */
export function Dialog({ title, onClose, className = "", isLight, children }: Props) {
  const { close } = useWords("shell");
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();

  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("input:not([type=hidden], [tabindex='-1'])")?.focus();
    return () => {
      if (opener instanceof HTMLElement) setTimeout(() => document.querySelector("dialog[open]") ?? opener.focus());
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      className={`dialog ${className}`}
      aria-labelledby={id}
      closedby={isLight ? "any" : undefined}
      onClose={(event) => event.target === dialog.current && onClose()}
    >
      <header>
        <h2 id={id}>{title}</h2>
        <button type="button" className="icon-button" aria-label={close} onClick={() => dialog.current?.close()}>
          <Icon name="close" />
        </button>
      </header>
      {children}
    </dialog>
  );
}
