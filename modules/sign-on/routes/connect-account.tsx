import { findToken, load, messagesFor } from "offizin/server";
import { Sheet, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import SignOnButton from "../slots/staff-login-ways.tsx";

export const loader = load(async ({ context, locale, id }) => ({
  messages: messagesFor(locale, "login", "form"),
  link: (await findToken(context, id, "signOn")) && id,
}));

export default function ConnectAccount() {
  const t = useT();
  const { link } = useLoaderData<typeof loader>();
  if (!link)
    return (
      <Sheet title={t("form.linkGoneTitle")} lead={t("form.linkGoneText")}>
        {null}
      </Sheet>
    );
  return (
    <Sheet title={t("login.staffTitle")}>
      <SignOnButton ways={["signOn"]} query={{ link }} />
    </Sheet>
  );
}
