import type { ReactNode } from "react";
import { Seo } from "./seo.tsx";

/** A page that asks or tells one thing. */
export function Sheet({ title, lead, children }: { title: string; lead?: string | undefined; children?: ReactNode }) {
  return (
    <div className="sheet">
      <Seo title={title} />
      <h1>{title}</h1>
      {lead && <p className="lead">{lead}</p>}
      {children}
    </div>
  );
}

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
