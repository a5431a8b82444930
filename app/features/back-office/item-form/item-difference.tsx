import { Difference } from "#app/features/editing/difference.tsx";
import { Conflict } from "#app/features/editing/side-by-side.tsx";
import { useT } from "#app/routing/messages.tsx";
import { differences } from "#domain/content/differences.ts";
import type { Widget } from "#domain/content/fields.ts";

export function ItemDifference({ widget, before, after }: { widget: Widget; before: unknown; after: unknown }) {
  return differences(widget, before, after, useT()).map(({ label, ...values }, index) => (
    <div key={index}>
      <p className="small">{label}</p>
      <Difference {...values} />
    </div>
  ));
}

export function ItemConflict({ widget, theirs, mine }: { widget: Widget; theirs: unknown; mine: unknown }) {
  return <Conflict of={differences(widget, theirs, mine, useT())} />;
}
