import { useState, useSyncExternalStore, type MouseEvent } from "react";
import { useT } from "#app/routing/messages.tsx";
import { Slot } from "#app/ui/slot.tsx";
import loginLinks from "#site/slots/login-links.ts";
import otherWays from "#site/slots/login-ways.ts";
import { Input } from "../forms/fields.tsx";
import type { FormState } from "../forms/form-state.ts";
import { Form, Honeypot, Submit } from "../forms/form.tsx";
import { Email } from "../forms/person-fields.tsx";

const schemas = () => import("#domain/forms/accounts.ts");

export const LOGIN_FORM = { intent: "login", stopAtFirst: true, schema: async () => (await schemas()).loginForm };
export const FORGOT_FORM = { intent: "forgot", schema: async () => (await schemas()).addressForm };

interface Props {
  login: FormState;
  forgot: FormState;
  forProfessionals: boolean;
  /** Where to go afterwards. */
  returnTo: string;
  /** The other ways to sign in that this market offers. */
  ways: string[];
  startsAtForgot?: boolean;
}

const never = () => () => {};

/** The login and the forgot-password view. Without script their links lead to the same page with another query. */
export function Login({ login, forgot, forProfessionals, returnTo: page, ways, startsAtForgot = false }: Props) {
  const t = useT();

  // A redirect to the login brings the anchor along, but no server sees it.
  const anchor = useSyncExternalStore(
    never,
    () => location.hash,
    () => "",
  );
  const returnTo = page && (page.includes("#") ? page : page + anchor);
  // Sending the request returns to the login view, so the view is remembered together with the last answer.
  const [view, setView] = useState({ isForgot: startsAtForgot && !login.failure, since: undefined as unknown });
  const [needsCode, setNeedsCode] = useState(login.values.code !== undefined);
  if (login.failure?.fields.code && !needsCode) setNeedsCode(true);

  const back = page && `return=${encodeURIComponent(page)}`;
  const show = (isForgot: boolean) => (event: MouseEvent) => {
    event.preventDefault();
    setView({ isForgot, since: forgot.done });
  };

  if (view.isForgot && (!forgot.done || forgot.done === view.since)) {
    return (
      <Form key="forgot" of={forgot}>
        <p>{t("login.forgotText")}</p>
        <Email />
        <Honeypot />
        <div className="actions">
          <Submit>{t("login.forgotSubmit")}</Submit>
          <a href={`?${back}`} onClick={show(false)}>
            {t("login.back")}
          </a>
        </div>
      </Form>
    );
  }

  const failed =
    login.failure?.status === 401 ? (
      <>
        <strong>{t("login.failedTitle")}</strong>
        <p>{(login.failure.isPublic && login.failure.reason) || t("login.failedText")}</p>
        {forProfessionals && !login.failure.isPublic && <p className="small">{t("login.notYetApproved")}</p>}
      </>
    ) : undefined;
  return (
    <>
      {forProfessionals && <Slot parts={otherWays} ways={ways} returnTo={returnTo} />}
      <Form key="login" of={login} failed={failed}>
        {forgot.done ? (
          <p className="note good" role="status">
            {t("login.forgotSent")}
          </p>
        ) : (
          forProfessionals && <p>{t("login.professionalText")}</p>
        )}
        <input type="hidden" name="return" value={returnTo} />
        <Email />
        <Input name="password" label={t("form.password")} type="password" autoComplete="current-password" required />
        {needsCode && <Input name="code" label={t("login.code")} autoComplete="one-time-code" required />}
        <div className="actions">
          <Submit>{t("login.submit")}</Submit>
          <a href={`?forgot=1${back && `&${back}`}`} onClick={show(true)}>
            {t("login.forgot")}
          </a>
        </div>
      </Form>
      {forProfessionals && <Slot parts={loginLinks} />}
    </>
  );
}
