import { useLoaderData } from "react-router";
import { ROLES } from "../../../worker/domain/permissions.ts";
import { ActionButton } from "../../features/back-office/action-button.tsx";
import { roleName } from "../../features/back-office/roles.ts";
import { Facts, Panel, Screen } from "../../features/back-office/screen.tsx";
import { Checkbox } from "../../features/forms/fields.tsx";
import { Form, Submit } from "../../features/forms/form.tsx";
import { useForm } from "../../features/forms/use-form.ts";
import { useSay } from "../../i18n/say.ts";
import { act, byIntent, load } from "../../routing/handlers.server.ts";
import { Done } from "../../ui/sheet.tsx";

export const loader = load(({ services, id }) => services.staff.get(id));

export const action = act(({ services: { staff }, id }, { intent, all, text }) =>
  byIntent(intent, {
    save: () => staff.update(id, { roles: all("roles"), disabled: text("disabled") !== "" }),
    signOut: () => staff.signOut(id),
    resetTwoFactor: () => staff.resetTwoFactor(id),
  }),
);
export { keepTyping as clientAction } from "../../routing/outcome.ts";

export default function User() {
  const { id, name, email, roles, disabled, twoFactor, sessions } = useLoaderData<typeof loader>();
  const say = useSay();
  const form = useForm({ intent: "save", defaults: { disabled } });
  return (
    <Screen key={id} title={name} back={{ path: "user-management", label: say("Team", "Staff") }}>
      <div className="side-by-side">
        <Panel title={email}>
          <Form of={form} explains>
            <fieldset className="field radios">
              <legend>{say("Rollen", "Roles")}</legend>
              {ROLES.map((role) => (
                <label key={role} className="check">
                  <input type="checkbox" name="roles" value={role} defaultChecked={roles.includes(role)} />{" "}
                  {say(roleName(role))}
                </label>
              ))}
            </fieldset>
            <Checkbox name="disabled" label={say("Konto deaktivieren", "Disable the account")} />
            <Submit>{say("Speichern", "Save")}</Submit>
            {form.done && !form.busy && !form.isTouched && <Done>{say("Gespeichert", "Saved")}</Done>}
          </Form>
        </Panel>
        <Panel title={say("Anmeldung", "Signing in")}>
          <Facts
            of={[
              [say("Offene Sitzungen", "Open sessions"), String(sessions)],
              [say("Zwei-Faktor", "Two-factor"), twoFactor ? say("An", "On") : say("Aus", "Off")],
            ]}
          />
          <div className="actions">
            <ActionButton intent="signOut">{say("Alle Sitzungen beenden", "End all sessions")}</ActionButton>
            {twoFactor && (
              <ActionButton
                intent="resetTwoFactor"
                question={say(
                  "Dann genügt wieder das Passwort. Fortfahren?",
                  "The password alone will do again. Go on?",
                )}
              >
                {say("Zwei-Faktor zurücksetzen", "Reset two-factor")}
              </ActionButton>
            )}
          </div>
        </Panel>
      </div>
    </Screen>
  );
}
