import { useState, type MouseEvent } from "react";
import { useWords } from "../../i18n/words.ts";
import { PageLink } from "../../ui/link.tsx";
import { Input } from "../forms/fields.tsx";
import { Form, Honeypot, Submit } from "../forms/form.tsx";
import { Email } from "../forms/person-fields.tsx";
import { useForm } from "../forms/use-form.ts";

const schemas = () => import("../../../worker/domain/forms/accounts.ts");

interface Props {
  forProfessionals: boolean;
  /** Where to go afterwards. */
  returnTo: string;
  /** For use outside the login's own page. */
  action?: string;
  startsAtForgot?: boolean;
}

/** The login and the forgot-password view. Without script their links lead to the same page with another query. */
export function Login({ forProfessionals, returnTo, action, startsAtForgot = false }: Props) {
  const words = useWords("login");
  const labels = useWords("form");
  const login = useForm({
    intent: "login",
    action,
    stopAtFirst: true,
    schema: async () => (await schemas()).loginForm,
  });
  const forgot = useForm({ intent: "forgot", action, schema: async () => (await schemas()).addressForm });
  // Sending the request returns to the login view, so the view is remembered together with the last answer.
  const [view, setView] = useState({ isForgot: startsAtForgot, since: undefined as unknown });
  const [needsCode, setNeedsCode] = useState(false);
  if (login.failure?.fields.code && !needsCode) setNeedsCode(true);

  const show = (isForgot: boolean) => (event: MouseEvent) => {
    event.preventDefault();
    setView({ isForgot, since: forgot.done });
  };

  if (view.isForgot && (!forgot.done || forgot.done === view.since)) {
    return (
      <Form key="forgot" of={forgot}>
        <p>{words.forgotText}</p>
        <Email />
        <Honeypot />
        <div className="actions">
          <Submit>{words.forgotSubmit}</Submit>
          <a href="?" onClick={show(false)}>
            {words.back}
          </a>
        </div>
      </Form>
    );
  }

  const failed =
    login.failure?.status === 401 ? (
      <>
        <strong>{words.failedTitle}</strong>
        <p>{words.failedText}</p>
        {forProfessionals && <p className="small">{words.notYetApproved}</p>}
      </>
    ) : undefined;
  return (
    <>
      <Form key="login" of={login} failed={failed}>
        {forgot.done ? (
          <p className="note good" role="status">
            {words.forgotSent}
          </p>
        ) : (
          forProfessionals && <p>{words.professionalText}</p>
        )}
        <input type="hidden" name="return" value={returnTo} />
        <Email />
        <Input name="password" label={labels.password} type="password" autoComplete="current-password" required />
        {needsCode && <Input name="code" label={words.code} autoComplete="one-time-code" required />}
        <div className="actions">
          <Submit>{words.submit}</Submit>
          <a href="?forgot=1" onClick={show(true)}>
            {words.forgot}
          </a>
        </div>
      </Form>
      {forProfessionals && (
        <ul className="login-links">
          <li>
            <PageLink to="expert-register">{words.register}</PageLink>
          </li>
          <li>
            <PageLink to="expert-re-register">{words.reRegister}</PageLink>
          </li>
        </ul>
      )}
    </>
  );
}
