import { act, load, messagesFor } from "offizin/server";
import { Done, Email, Form, Honeypot, Sheet, Submit, useForm, useT } from "offizin/ui";
import { useSearchParams } from "react-router";
import * as applications from "../services/applications.ts";

export const loader = load(({ locale }) => ({ messages: messagesFor(locale, "application", "form", "problems") }));

export const action = act(({ context }, { values }) => applications.reRegister(context, values));
export { keepTyping as clientAction } from "offizin/ui";

const schema = async () => (await import("../domain/forms.ts")).addressForm;

export default function ReRegister() {
  const t = useT();
  const form = useForm({ schema });
  const isRenewal = useSearchParams()[0].has("renew");
  return (
    <Sheet
      title={t(isRenewal ? "form.newLink" : "application.reRegisterTitle")}
      lead={isRenewal ? undefined : t("application.reRegisterText")}
    >
      {form.done ? (
        <Done title={t("application.doneTitle")}>{t("application.doneText")}</Done>
      ) : (
        <Form of={form}>
          <Email />
          <Honeypot />
          <Submit>{t("application.reRegisterSubmit")}</Submit>
        </Form>
      )}
    </Sheet>
  );
}
