import { act, load, messagesFor } from "offizin/server";
import { LinkPage, OptionalLink, Sheet, useForm, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import * as newsletter from "../services/consent.ts";

export const loader = load(async ({ context, locale, id }) => ({
  messages: messagesFor(locale, "newsletter", "form", "problems"),
  isKnown: await newsletter.isKeyKnown(context, id),
}));

export const action = act(({ context, id }) => newsletter.unsubscribe(context, id));
export { keepTyping as clientAction } from "offizin/ui";

export default function Unsubscribe() {
  const t = useT();
  const form = useForm();
  if (!useLoaderData<typeof loader>().isKnown)
    return (
      <Sheet title={t("newsletter.unsubscribeTitle")} lead={t("newsletter.unknownLink")}>
        <OptionalLink to="contact" otherwise={null}>
          {t("newsletter.writeToUs")}
        </OptionalLink>
      </Sheet>
    );
  return (
    <LinkPage
      form={form}
      usable
      title={t("newsletter.unsubscribeTitle")}
      lead={t("newsletter.unsubscribeText")}
      submit={t("newsletter.unsubscribeSubmit")}
      done={t("newsletter.unsubscribeDone")}
    />
  );
}
