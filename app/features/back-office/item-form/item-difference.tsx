import { Difference } from "#app/features/editing/difference.tsx";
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
