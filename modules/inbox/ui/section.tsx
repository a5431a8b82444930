import type { Named } from "offizin";
import {
  Country,
  Done,
  Email,
  Form,
  Honeypot,
  island,
  MandatoryNote,
  NameFields,
  Profession,
  Submit,
  Terms,
  TextArea,
  useIslandForm,
  usePathTo,
  useT,
} from "offizin/ui";

const schema = async () => (await import("../domain/forms.ts")).contactForm;

/** The contact page's form, with only what it requires. */
function ShortContactForm({ countries }: { countries: Named[] }) {
  const t = useT();
  const pathTo = usePathTo();
  const form = useIslandForm(pathTo("contact-data"), { schema, action: pathTo("contact") });
  if (form.done) return <Done title={t("contact.doneTitle")}>{t("contact.doneText")}</Done>;
  return (
    <Form of={form} failed={t("contact.failed")}>
      <MandatoryNote />
      <NameFields />
      <Email />
      <Profession name="subject" withPrivate />
      <Country countries={countries} span={3} />
      <TextArea name="message" label={t("form.message")} required />
      <Terms />
      <Honeypot />
      <Submit>{t("contact.submit")}</Submit>
    </Form>
  );
}

export default island("contact", ShortContactForm, { wakes: "use", messages: ["contact", "form", "problems"] });
