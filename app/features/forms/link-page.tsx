import type { ReactNode } from "react";
import { useT } from "#app/routing/messages.tsx";
import { Done } from "#app/ui/done.tsx";
import { Sheet } from "#app/ui/sheet.tsx";
import type { FormState } from "./form-state.ts";
import { Form, Submit } from "./form.tsx";

interface Props {
  form: FormState;
  usable: boolean;
  /** Where to ask for a new link. */
  renewAt?: string;
  title: string;
  lead?: string;
  submit: string;
  done: ReactNode;
  withFile?: boolean;
  children?: ReactNode;
}

/** Where a link in a mail lands. Opening it changes nothing, since scanners open every link: only the button acts. */
export function LinkPage({ form, usable, renewAt, title, lead, submit, done, withFile, children }: Props) {
  const t = useT();
  if (form.done)
    return (
      <Sheet title={title}>
        <Done>{done}</Done>
      </Sheet>
    );
  if (!usable)
    return (
      <Sheet title={t("form.linkGoneTitle")} lead={t("form.linkGoneText")}>
        <span hidden data-link-gone />
        {renewAt && (
          <a className="button" href={renewAt}>
            {t("form.newLink")}
          </a>
        )}
      </Sheet>
    );
  return (
    <Sheet title={title} lead={lead}>
      <Form of={form} withFile={withFile}>
        {children}
        <Submit>{submit}</Submit>
      </Form>
    </Sheet>
  );
}
