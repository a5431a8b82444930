import { act, findToken, load, messagesFor } from "offizin/server";
import { LinkPage, useForm, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { confirmEntry } from "../services/entering.ts";

export const loader = load(async ({ context, locale, id }) => ({
  messages: messagesFor(locale, "entries", "form", "problems"),
  usable: (await findToken(context, id, "entry")) !== undefined,
}));

export const action = act(({ context, id }) => confirmEntry(context, id));
export { keepTyping as clientAction } from "offizin/ui";

export default function ConfirmEntry() {
  const t = useT();
  const form = useForm<string>();
  return (
    <LinkPage
      form={form}
      usable={useLoaderData<typeof loader>().usable}
      title={t("entries.confirmTitle")}
      submit={t("entries.confirm")}
      done={form.done?.result || t("entries.doneText")}
    />
  );
}
