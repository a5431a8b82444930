import { island } from "#app/islands/island.tsx";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import { Done } from "#app/ui/done.tsx";
import type { Named } from "#domain/view/site.ts";
import { TextArea } from "../forms/fields.tsx";
import { Form, Honeypot, Submit } from "../forms/form.tsx";
import { Country, Email, MandatoryNote, NameFields, Profession, Terms } from "../forms/person-fields.tsx";
import { useIslandForm } from "../forms/use-island-form.ts";

const schema = async () => (await import("#domain/forms/enquiries.ts")).contactForm;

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
