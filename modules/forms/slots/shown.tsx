import type { Shown } from "offizin/server";
import { Sheet } from "offizin/ui";
import { OwnForm } from "../ui/own-form.tsx";

export default function ShownForm({ shown: { form } }: { shown: Shown }) {
  return (
    form && (
      <Sheet title={form.title}>
        <OwnForm form={form} />
      </Sheet>
    )
  );
}
