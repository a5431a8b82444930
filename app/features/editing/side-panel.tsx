import { type ReactNode, useId } from "react";
import { createPortal } from "react-dom";
import { useT } from "#app/routing/messages.tsx";
import { Icon } from "#app/ui/icons.tsx";
import "./editing.css";

/** The edge of the window that has more room beside a text, and that room in pixels. */
export function freeSide(place: Element | null | undefined): { side: "left" | "right"; room: number } {
  const text = place?.querySelector(":scope > .prose") ?? place;
  const { left = 0, right = 0 } = text?.getBoundingClientRect() ?? {};
  const [before, after] = [left, document.documentElement.clientWidth - right];
  return before > after + 8 ? { side: "left", room: before } : { side: "right", room: after };
}

interface Props {
  title: string;
  side: "left" | "right";
  /** In pixels, for a panel that must leave the text beside it free. */
  width?: number | undefined;
  /** The page makes room for it. */
  isDocked?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Stands at the window's edge, or at its foot on a phone. The page stays in view and in use. */
export function SidePanel({ title, side, width, isDocked, onClose, children }: Props) {
  const t = useT();
  const id = useId();
  return createPortal(
    <aside
      className="editor side-panel"
      data-side={side}
      data-docked={isDocked || undefined}
      style={{ width }}
      aria-labelledby={id}
    >
      <header>
        <h2 id={id}>{title}</h2>
        <button type="button" className="icon-button" aria-label={t("shell.close")} onClick={onClose}>
          <Icon name="close" />
        </button>
      </header>
      {children}
    </aside>,
    document.body,
  );
}
