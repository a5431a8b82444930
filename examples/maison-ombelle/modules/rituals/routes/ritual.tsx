import { found } from "offizin";
import { load, readSite } from "offizin/server";
import { EditableItem, Field, Prose, Sheet } from "offizin/ui";
import { useLoaderData } from "react-router";

export const loader = load(async ({ context, id }) =>
  found((await readSite(context)).rituals.find((one) => one.id === id)),
);

export default function Ritual() {
  const { id, title, steps } = useLoaderData<typeof loader>();
  return (
    <EditableItem type="ritual" id={id}>
      <Sheet title={title}>
        <Field name="steps">
          <Prose text={steps} />
        </Field>
      </Sheet>
    </EditableItem>
  );
}
