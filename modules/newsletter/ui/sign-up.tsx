import type { Named } from "offizin";
import {
  Country,
  Done,
  Email,
  Form,
  type FormState,
  Honeypot,
  Input,
  MandatoryNote,
  OptionalLink,
  Salutation,
  Submit,
  usePathTo,
  useT,
} from "offizin/ui";

export const SIGN_UP_FORM = { schema: async () => (await import("../domain/forms.ts")).newsletterForm };

export function ExpertChoice() {
  const t = useT();
  return (
    <OptionalLink to="accounts/apply" className="choice" otherwise={null}>
      <strong>{t("newsletter.expert")}</strong> {t("newsletter.expertText")}
    </OptionalLink>
  );
}

export function SignUpForm({ form, countries }: { form: FormState; countries: Named[] }) {
  const t = useT();
  const privacy = usePathTo()("editorial", { path: "datenschutz" });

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
