import type { ReactNode } from "react";
import { Seo } from "./seo.tsx";

/** A page that asks or tells one thing. */
export function Sheet({
  title,
  lead,
  isHidden,
  children,
}: {
  title: string;
  lead?: string | undefined;
  isHidden?: boolean;
  children?: ReactNode;
}) {
  return (
    <div className="sheet">
      <Seo title={title} isHidden={isHidden} />
      <h1>{title}</h1>
      {lead && <p className="lead">{lead}</p>}
      {children}
    </div>
  );
}
