import { countriesFor } from "offizin";
import { CodePage, CompanyAddress } from "offizin/page";
import { act, load, messagesFor, readSite, storedPage } from "offizin/server";
import {
  AddressFields,
  Done,
  Email,
  Form,
  Honeypot,
  Input,
  LeaveWarning,
  MandatoryNote,
  NameFields,
  Profession,
  Proof,
  Slot,
  Submit,
  Terms,
  TextArea,
  useForm,
  useT,
} from "offizin/ui";
import { useLoaderData } from "react-router";
import addedFields from "#site/slots/contact-fields.ts";
import notes from "#site/slots/contact-notes.ts";
import * as contact from "../services/contact.ts";

export const loader = load(async (request) => {
  const site = await readSite(request.context);
  const messages = messagesFor(request.locale, "contact", "form", "problems", "buying");
  return {
    messages,
    page: await storedPage(request, site, request.t("contact.title")),
    company: site.market.company,
    countries: countriesFor(request.locale),
  };
});

export const action = act(({ context }, { values }) => contact.sendMessage(context, values));
export { keepTyping as clientAction } from "offizin/ui";

const schema = async () => (await import("../domain/forms.ts")).contactForm;

export default function Contact() {
  const t = useT();
  const { page, company, countries } = useLoaderData<typeof loader>();

  const form = useForm({ schema });

  return (
    <CodePage page={page}>
      <div className="with-aside listing wrap">
        {form.done ? (
          <Done title={t("contact.doneTitle")}>{t("contact.doneText")}</Done>
        ) : (
          <Form of={form} failed={t("contact.failed")} withFile>
            <Slot parts={notes} />
            <MandatoryNote />
            <NameFields />
            <Email span={3} />
            <Profession name="subject" withPrivate />
            <TextArea name="message" label={t("form.message")} rows={7} required />
            <Slot parts={addedFields} />
            <h2>{t("form.address")}</h2>
            <Input name="company" label={t("form.company")} autoComplete="organization" />
            <AddressFields countries={countries} names={{ houseNumber: "house_number", postalCode: "postal_code" }} />
            <Proof
              label={
                <>
                  <span className="of-anyone">{t("contact.attachment")}</span>
                  <span className="of-professional">{t("form.proof")}</span>
                </>
              }
            />
            <Terms />
            <Honeypot />
            <LeaveWarning />
            <Submit>{t("contact.submit")}</Submit>
          </Form>
        )}
        {company.name && (
          <div className="aside">
            <h2>{t("contact.direct")}</h2>
            <CompanyAddress {...company} />
          </div>
        )}
      </div>
    </CodePage>
  );
}
