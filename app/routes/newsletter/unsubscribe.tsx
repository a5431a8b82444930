import { LinkPage } from "#app/features/forms/link-page.tsx";
import { useForm } from "#app/features/forms/use-form.ts";
import { act, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { messagesFor } from "#messages/index.ts";
import * as newsletter from "#worker/services/newsletter.ts";

export const loader = load(({ locale }) => ({ messages: messagesFor(locale, "newsletter", "form", "problems") }));

export const action = act(({ context, id }) => newsletter.unsubscribe(context, id));
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

export default function Unsubscribe() {
  const t = useT();
  return (
    <LinkPage
      form={useForm()}
      usable
      title={t("newsletter.unsubscribeTitle")}
      lead={t("newsletter.unsubscribeText")}
      submit={t("newsletter.unsubscribeSubmit")}
      done={t("newsletter.unsubscribeDone")}
    />
  );
}
