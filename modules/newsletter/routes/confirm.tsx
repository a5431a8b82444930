import { act, load, messagesFor } from "offizin/server";
import { LinkPage, useForm, usePathTo, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import * as newsletter from "../services/consent.ts";

export const loader = load(async ({ context, locale, id }) => ({
  messages: messagesFor(locale, "newsletter", "form", "problems"),
  usable: await newsletter.isConfirmLinkUsable(context, id),
}));

export const action = act(({ context, id }) => newsletter.confirm(context, id));
export { keepTyping as clientAction } from "offizin/ui";

export default function Confirm() {
  const t = useT();
  const { usable } = useLoaderData<typeof loader>();
  return (
    <LinkPage
      form={useForm()}
      usable={usable}
      renewAt={usePathTo()("newsletter/sign-up")}
      title={t("newsletter.confirmTitle")}
      lead={t("newsletter.confirmText")}
      submit={t("newsletter.confirmSubmit")}
      done={t("newsletter.confirmDone")}
    />
  );
}
