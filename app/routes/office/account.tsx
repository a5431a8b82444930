import { useLoaderData } from "react-router";
import { CurrentPassword, PasswordForm } from "../../features/accounts/password-form.tsx";
import { ActionButton } from "../../features/back-office/action-button.tsx";
import { Panel, Screen } from "../../features/back-office/screen.tsx";
import { svgAddress } from "../../features/back-office/tracking-panel.tsx";
import { Input } from "../../features/forms/fields.tsx";
import { Form, Submit } from "../../features/forms/form.tsx";
import { useForm } from "../../features/forms/use-form.ts";
import { wordsFor } from "../../i18n/messages.server.ts";
import { useSay } from "../../i18n/say.ts";
import { useWords } from "../../i18n/words.ts";
import { act, byIntent, load } from "../../routing/handlers.server.ts";
import { Done } from "../../ui/sheet.tsx";

export const loader = load(async ({ services, locale }) => ({
  words: wordsFor(locale, "profile"),
  ...(await services.twoFactor.status()),
}));

export const action = act(({ services: { twoFactor, passwords }, keepSession }, { intent, values, text }) =>
  byIntent(intent, {
    password: async () => keepSession(await passwords.change("staff", values)),
    begin: () => twoFactor.begin(),
    enable: () => twoFactor.enable(text("code")),
    disable: () => twoFactor.disable(values),
  }),
);
export { keepTyping as clientAction } from "../../routing/outcome.ts";

function TwoFactor() {
  const { enabled, recoveryCodesLeft, setUp } = useLoaderData<typeof loader>();
  const say = useSay();
  const enabling = useForm<string[]>({ intent: "enable" });
  const disabling = useForm({ intent: "disable" });

  if (enabled) {
    return (
      <>
        {enabling.done && (
          <Done
            title={say(
              "Bewahren Sie diese Wiederherstellungscodes auf. Jeder gilt einmal, und sie werden nur jetzt gezeigt.",
              "Keep these recovery codes. Each works once, and they are shown only now.",
            )}
          >
            {enabling.done.result.map((code) => (
              <code key={code} className="own-line">
                {code}
              </code>
            ))}
          </Done>
        )}
        <p>
          {say(
            `Eingeschaltet. Übrige Wiederherstellungscodes: ${recoveryCodesLeft}`,
            `Switched on. Recovery codes left: ${recoveryCodesLeft}`,
          )}
        </p>
        <Form key="disable" of={disabling} explains>
          <CurrentPassword />
          <Submit className="button quiet">{say("Ausschalten", "Switch off")}</Submit>
        </Form>
      </>
    );
  }
  if (!setUp) {
    return (
      <>
        <p>
          {say(
            "Zum Anmelden brauchen Sie dann außer dem Passwort einen Code aus einer Authenticator-App.",
            "Signing in then takes a code from an authenticator app besides the password.",
          )}
        </p>
        <ActionButton intent="begin">{say("Einrichten", "Set up")}</ActionButton>
      </>
    );
  }
  return (
    <Form key="enable" of={enabling} explains>
      <img className="qr" src={svgAddress(setUp.svg)} alt={say("QR-Code für die App", "QR code for the app")} />
      <p>
        {say("Scannen Sie den Code, oder geben Sie diesen Schlüssel ein:", "Scan the code, or enter this key:")}{" "}
        <code>{setUp.secret}</code>
      </p>
      <Input
        name="code"
        label={say("Code aus der App", "Code from the app")}
        inputMode="numeric"
        autoComplete="one-time-code"
        required
      />
      <Submit>{say("Einschalten", "Switch on")}</Submit>
    </Form>
  );
}

export default function Account() {
  const say = useSay();
  return (
    <Screen title={say("Mein Konto", "My account")}>
      <div className="side-by-side">
        <Panel title={useWords("profile").password}>
          <PasswordForm />
        </Panel>
        <Panel title={say("Zwei-Faktor-Anmeldung", "Two-factor login")}>
          <TwoFactor />
        </Panel>
      </div>
    </Screen>
  );
}
