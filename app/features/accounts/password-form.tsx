import { useT } from "#app/routing/messages.tsx";
import { Done } from "#app/ui/done.tsx";
import { Input } from "../forms/fields.tsx";
import { Form, Submit } from "../forms/form.tsx";
import { NewPassword } from "../forms/person-fields.tsx";
import { useForm } from "../forms/use-form.ts";

const schema = async () => (await import("#domain/forms/accounts.ts")).changePasswordForm;

export function CurrentPassword() {
  const t = useT();
  return (
    <Input
      name="currentPassword"
      label={t("profile.currentPassword")}
      type="password"
      autoComplete="current-password"
      required
    />
  );
}

export function PasswordForm() {
  const t = useT();
  const form = useForm({ intent: "password", schema });
  if (form.done) return <Done>{t("profile.passwordSaved")}</Done>;
  return (
    <Form of={form}>
      <CurrentPassword />
      <NewPassword label={t("form.newPassword")} />
      <Submit>{t("profile.password")}</Submit>
    </Form>
  );
}
