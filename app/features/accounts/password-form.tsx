import { useWords } from "../../i18n/words.ts";
import { Done } from "../../ui/sheet.tsx";
import { Input } from "../forms/fields.tsx";
import { Form, Submit } from "../forms/form.tsx";
import { NewPassword } from "../forms/person-fields.tsx";
import { useForm } from "../forms/use-form.ts";

const schema = async () => (await import("../../../worker/domain/forms/accounts.ts")).changePasswordForm;

export function CurrentPassword() {
  return (
    <Input
      name="currentPassword"
      label={useWords("profile").currentPassword}
      type="password"
      autoComplete="current-password"
      required
    />
  );
}

export function PasswordForm() {
  const words = useWords("profile");
  const { newPassword } = useWords("form");
  const form = useForm({ intent: "password", schema });
  if (form.done) return <Done>{words.passwordSaved}</Done>;
  return (
    <Form of={form}>
      <CurrentPassword />
      <NewPassword label={newPassword} />
      <Submit>{words.password}</Submit>
    </Form>
  );
}
