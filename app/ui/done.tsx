import type { ReactNode } from "react";

/** Says that something has worked. It takes the focus, since the form that had it is gone. */
export function Done({ title, children }: { title?: string; children: ReactNode }) {
  return (
    <div className="note good" role="status" tabIndex={-1} ref={takeFocus}>
      {title && <strong>{title}</strong>}
      <p>{children}</p>
    </div>
  );
}

export const takeFocus = (element: HTMLElement | null): void => element?.focus();
