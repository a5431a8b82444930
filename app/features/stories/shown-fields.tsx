import type { ReactNode } from "react";
import { useT } from "#app/routing/messages.tsx";
import { Image } from "#app/ui/image.tsx";
import { Prose } from "#app/ui/prose.tsx";
import { Sheet } from "#app/ui/sheet.tsx";
import type { ShownField, ShownFields, ItemView } from "#domain/view/shown-fields.ts";
import { Field } from "../editing/controls.tsx";
import { EditableItem } from "../editing/controls.tsx";

const isFilled = ({ html, chosen, pictures }: ShownField) => html !== "" || chosen.length + pictures.length > 0;

/** What a field holds, for staff to edit in place. It belongs inside an `EditableItem`. */
export function FieldValue({ name, field: { html, chosen, pictures } }: { name: string; field: ShownField }) {
  const t = useT();
  return (
    <Field name={name}>
      {pictures.map((picture) => (
        <Image key={picture.src} picture={picture} sizes="(min-width: 48rem) 42rem, 100vw" />
      ))}
      {html && <Prose text={html} />}
      {chosen.length > 0 && <p>{chosen.map((label) => t(label)).join(", ")}</p>}
    </Field>
  );
}

/** Each field that holds something, under its label. */
export function FieldSections({
  of,
  className = "shown-field",
}: {
  of: ShownFields | undefined;
  className?: string;
}): ReactNode {
  const t = useT();
  return Object.entries(of ?? {}).map(
    ([name, field]) =>
      field &&
      isFilled(field) && (
        <section key={name} className={className}>
          <h2>{t(field.label)}</h2>
          <div>
            <FieldValue name={name} field={field} />
          </div>
        </section>
      ),
  );
}

/** A plain page for an item of a type that declares `hasPages`. */
export function ItemPage({ item: { type, id, title, fields } }: { item: ItemView }) {
  return (
    <EditableItem type={type} id={id}>
      <Sheet title={title}>
        <FieldSections of={fields} />
      </Sheet>
    </EditableItem>
  );
}
