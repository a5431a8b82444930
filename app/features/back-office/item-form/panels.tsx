import { useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import type { GroupWidget } from "#domain/content/fields.ts";
import { useValue } from "./context.ts";
import { Fields } from "./widgets.tsx";

const FIRST_PANEL = "fields.panelGeneral";

function FieldPanel({ widget }: { widget: GroupWidget }) {
  const t = useT();
  const { problems, mayWrite } = useValue([]);
  const { panel } = Object.values(widget.fields)[0] ?? {};
  const [isOpen, setOpen] = useState(!panel?.isFolded || !mayWrite);
  if (!isOpen && Object.keys(problems).some((path) => Object.hasOwn(widget.fields, path.split(".")[0] ?? "")))
    setOpen(true);
  const fields = <Fields widget={widget} path={[]} />;
  if (!panel)
    return (
      <div id={FIRST_PANEL} className="panel">
        {fields}
      </div>
    );
  return (
    <details
      id={panel.label}
      className="panel"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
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

function goToPanel(id: string): void {
  const panel = document.getElementById(id);
  if (panel instanceof HTMLDetailsElement) panel.open = true;
  panel?.scrollIntoView();
  panel?.querySelector<HTMLElement>("summary, input")?.focus({ preventScroll: true });
}

/** Leads to each panel of a long form. */
export function PanelMenu({ widget }: { widget: GroupWidget }) {
  const t = useT();
  const labels = Object.values(widget.fields).flatMap(
    ({ panel }, index) => panel?.label ?? (index === 0 ? FIRST_PANEL : []),
  );
  if (labels.length < 3) return null;
  return (
    <nav aria-label={t("office.itemForm.sections")}>
      {labels.map((label) => (
        <button key={label} type="button" className="link" onClick={() => goToPanel(label)}>
          {t(label)}
        </button>
      ))}
    </nav>
  );
}
