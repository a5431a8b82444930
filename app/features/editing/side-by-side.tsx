import { Fragment } from "react";
import { useT } from "#app/routing/messages.tsx";
import type { FieldDifference } from "#domain/content/differences.ts";
import { Difference } from "./difference.tsx";

export function SideBySide({ of, headings }: { of: FieldDifference[]; headings: [string, string] }) {
  return (
    <div className="before-after">
      {headings.map((heading) => (
        <p key={heading} className="eyebrow">
          {heading}
        </p>
      ))}
      {of.map(({ label, ...values }, index) => (
        <Fragment key={index}>
          <p className="small">{label}</p>
          <Difference {...values} side="before" />
          <Difference {...values} side="after" />
        </Fragment>
      ))}
    </div>
  );
}

/** Two versions of the same fields, each to be read by itself. */
export function Conflict({ of }: { of: FieldDifference[] }) {
  const t = useT();
  return <SideBySide of={of} headings={[t("editing.theirVersion"), t("editing.myVersion")]} />;
}
