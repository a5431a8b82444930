import { useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import type { GroupWidget } from "#domain/content/fields.ts";
import { useValue } from "./context.ts";
import { Fields } from "./widgets.tsx";

function FieldPanel({ widget }: { widget: GroupWidget }) {
  const t = useT();
  const { problems, mayWrite } = useValue([]);
  const { panel } = Object.values(widget.fields)[0] ?? {};
  const [isOpen, setOpen] = useState(!panel?.isFolded || !mayWrite);
  if (!isOpen && Object.keys(problems).some((path) => Object.hasOwn(widget.fields, path.split(".")[0] ?? "")))
    setOpen(true);
  const fields = <Fields widget={widget} path={[]} />;
  if (!panel) return <div className="panel">{fields}</div>;
  return (
    <details className="panel" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t(panel.label)}</summary>
      {fields}
    </details>
  );
}

/** An item's fields, in the panels that its declaration begins. */
export function FieldPanels({ widget }: { widget: GroupWidget }) {
  const panels: GroupWidget["fields"][] = [];
  for (const [name, field] of Object.entries(widget.fields)) {
    if (field.panel ?? panels.length === 0) panels.push({});
    Object.assign(panels.at(-1) ?? {}, { [name]: field });
  }
  return panels.map((fields, index) => <FieldPanel key={index} widget={{ ...widget, fields }} />);
}
