import type { Named } from "../../../worker/domain/view/core.ts";
import { useWords } from "../../i18n/words.ts";
import { useHref } from "../../routing/site.ts";
import { PageLink } from "../../ui/link.tsx";
import { Done } from "../../ui/sheet.tsx";
import { Input } from "../forms/fields.tsx";
import { Form, Honeypot, Submit } from "../forms/form.tsx";
import { Country, Email, MandatoryNote, Salutation } from "../forms/person-fields.tsx";
import { useForm } from "../forms/use-form.ts";

const schema = async () => (await import("../../../worker/domain/forms/newsletter.ts")).newsletterForm;

export function ExpertChoice() {
  const words = useWords("newsletter");
  return (
    <PageLink to="expert-register" className="choice">
      <strong>{words.expert}</strong> {words.expertText}
    </PageLink>
  );
}

/** `action` is for use outside the newsletter's own page. */
export function SignUpForm({ countries, action }: { countries: Named[]; action?: string }) {
  const words = useWords("newsletter");
  const labels = useWords("form");
  const privacy = useHref()("datenschutz");
  const form = useForm({ schema, action });
  if (form.done) return <Done title={words.doneTitle}>{words.doneText}</Done>;

  return (
    <Form of={form}>
      <Salutation span={2} />
      <Input name="forename" label={labels.firstName} autoComplete="given-name" required span={2} />
      <Input name="surname" label={labels.lastName} autoComplete="family-name" required span={2} />
      <Country countries={countries} span={3} />
      <Email name="mail" span={3} />
      <Honeypot />
      <p>
        {words.consent}{" "}
        <a href={privacy} target="_blank">
          {labels.privacyLink}
        </a>
      </p>
      <MandatoryNote />
      <Submit>{words.submit}</Submit>
    </Form>
  );
}
