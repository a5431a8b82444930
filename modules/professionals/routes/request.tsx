import { countriesFor, hasPostalAddress } from "offizin";
import { act, load, messagesFor } from "offizin/server";
import { AddressFields, Done, Form, Radios, Submit, TextArea, useForm, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { REQUEST_KINDS } from "../domain/request-kinds.ts";
import { me } from "../services/profile.ts";
import { sendRequest } from "../services/requests.ts";
import { AreaTitle } from "../ui/parts.tsx";

export const loader = load(async ({ context, locale }) => {
  const { details } = await me(context);
  const countries = hasPostalAddress(details) ? undefined : countriesFor(locale);
  return { messages: messagesFor(locale, "request", "form", "problems"), details, countries };
});

export const action = act(({ context }, { values }) => sendRequest(context, values));
export { keepTyping as clientAction } from "offizin/ui";

const schema = async () => (await import("../domain/forms.ts")).requestForm;

export default function RequestPage() {
  const t = useT();
  const { details, countries } = useLoaderData<typeof loader>();
  const form = useForm({ schema, defaults: details });
  const kinds = REQUEST_KINDS.map((id) => ({ id, name: t(`request.${id}`) }));
  return (
    <>
      <AreaTitle title={t("area.order")} lead={t("request.text")} />
      {form.done ? (
        <Done>{t("request.done")}</Done>
      ) : (
        <Form of={form}>
          <Radios name="kind" label={t("request.kind")} options={kinds} required />
          <TextArea name="message" label={t("request.wishes")} required />
          {countries && (
            <>
              <p className="note">{t("request.addressNeeded")}</p>
              <AddressFields countries={countries} required />
            </>
          )}
          <Submit>{t("request.submit")}</Submit>
        </Form>
      )}
    </>
  );
}
