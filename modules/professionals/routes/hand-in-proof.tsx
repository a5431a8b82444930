import { act, load, messagesFor } from "offizin/server";
import { LinkPage, Proof, useForm, usePathTo, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import * as applications from "../services/applications.ts";

export const loader = load(async ({ context, locale, id }) => ({
  messages: messagesFor(locale, "application", "form", "problems"),
  usable: await applications.isLinkUsable(context, "proof", id),
}));

export const action = act(({ context, id }, { values }) => applications.handInProof(context, id, values));
export { keepTyping as clientAction } from "offizin/ui";

const schema = async () => (await import("../domain/forms.ts")).proofForm;

export default function HandInProof() {
  const t = useT();
  const { usable } = useLoaderData<typeof loader>();
  return (
    <LinkPage
      form={useForm({ schema })}
      usable={usable}
      renewAt={usePathTo()("accounts/re-register", { query: { renew: "1" } })}
      title={t("application.proofTitle")}
      submit={t("application.proofSubmit")}
      done={t("application.proofDone")}
      withFile
    >
      <Proof required />
    </LinkPage>
  );
}
