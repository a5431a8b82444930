import { act, load, messagesFor } from "offizin/server";
import { LinkPage, PageLink, useForm, usePathTo, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import * as applications from "../services/applications.ts";

export const loader = load(async ({ context, locale, id }) => ({
  messages: messagesFor(locale, "application", "form", "problems"),
  usable: await applications.isLinkUsable(context, "application", id),
}));

export const action = act(({ context, id }) => applications.confirmAddress(context, id));
export { keepTyping as clientAction } from "offizin/ui";

export default function ConfirmAddress() {
  const t = useT();
  const { usable } = useLoaderData<typeof loader>();
  const form = useForm();
  const done =
    form.done?.result === "approved" ? (
      <>
        {t("application.confirmApproved")}{" "}
        <PageLink to="accounts/professional-login">{t("shell.professionals")}</PageLink>
      </>
    ) : (
      t("application.confirmPending")
    );
  return (
    <LinkPage
      form={form}
      usable={usable}
      renewAt={usePathTo()("accounts/re-register", { query: { renew: "1" } })}
      title={t("application.confirmTitle")}
      lead={t("application.confirmText")}
      submit={t("application.confirmSubmit")}
      done={done}
    />
  );
}
