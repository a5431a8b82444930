import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import { PageLink } from "#app/ui/link.tsx";
import { Done } from "#app/ui/sheet.tsx";
import type { Named } from "#domain/view/site.ts";
import { Input } from "../forms/fields.tsx";
import { Form, Honeypot, Submit } from "../forms/form.tsx";
import { Country, Email, MandatoryNote, Salutation } from "../forms/person-fields.tsx";
import { useForm } from "../forms/use-form.ts";

const schema = async () => (await import("#domain/forms/newsletter.ts")).newsletterForm;

export function ExpertChoice() {
  const t = useT();
  return (
    <PageLink to="accounts/apply" className="choice">
      <strong>{t("newsletter.expert")}</strong> {t("newsletter.expertText")}
    </PageLink>
  );
}

/** `action` is for use outside the newsletter's own page. */
export function SignUpForm({ countries, action }: { countries: Named[]; action?: string }) {
  const t = useT();
  const privacy = usePathTo()("editorial", { path: "datenschutz" });
  const form = useForm({ schema, action });
  if (form.done) return <Done title={t("newsletter.doneTitle")}>{t("newsletter.doneText")}</Done>;

  return (
    <Form of={form}>
      <Salutation span={2} />
      <Input name="forename" label={t("form.firstName")} autoComplete="given-name" required span={2} />
      <Input name="surname" label={t("form.lastName")} autoComplete="family-name" required span={2} />
      <Country countries={countries} span={3} />
      <Email name="mail" span={3} />
      <Honeypot />
      <p>
        {t("newsletter.consent")}{" "}
        <a href={privacy} target="_blank">
          {t("form.privacyLink")}
        </a>
      </p>
      <MandatoryNote />
      <Submit>{t("newsletter.submit")}</Submit>
    </Form>
  );
}
