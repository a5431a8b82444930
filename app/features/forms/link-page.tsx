import type { ReactNode } from "react";
import { useWords } from "../../i18n/words.ts";
import { Done, Sheet } from "../../ui/sheet.tsx";
import { Form, Submit } from "./form.tsx";
import type { FormState } from "./use-form.ts";

interface Props {
  form: FormState;
  usable: boolean;
  title: string;
  lead?: string;
  submit: string;
  done: ReactNode;
  withFile?: boolean;
  children?: ReactNode;
}

/** Where a link in a mail lands. Opening it changes nothing, since scanners open every link: only the button acts. */
export function LinkPage({ form, usable, title, lead, submit, done, withFile, children }: Props) {
  const words = useWords("form");
  if (form.done)
    return (
      <Sheet title={title}>
        <Done>{done}</Done>
      </Sheet>
    );
  if (!usable) return <Sheet title={words.linkGoneTitle} lead={words.linkGoneText} />;
  return (
    <Sheet title={title} lead={lead}>
      <Form of={form} withFile={withFile}>
        {children}
        <Submit>{submit}</Submit>
      </Form>
    </Sheet>
  );
}
