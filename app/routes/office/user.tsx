import { useLoaderData } from "react-router";
import { RoleTable } from "#app/features/accounts/role-table.tsx";
import { ActionButton } from "#app/features/back-office/action-button.tsx";
import { Facts, Panel, Screen } from "#app/features/back-office/screen.tsx";
import { useReloadOnConflict } from "#app/features/back-office/use-reload-on-conflict.ts";
import { Checkbox } from "#app/features/forms/fields.tsx";
import { Form, Submit } from "#app/features/forms/form.tsx";
import { useForm } from "#app/features/forms/use-form.ts";
import { act, byIntent, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import { Done } from "#app/ui/done.tsx";
import * as staff from "#worker/services/accounts/staff.ts";

export const loader = load(async ({ context, id }) => {
  const member = await staff.get(context, id);
  return { ...member, access: staff.accessOf(member) };
});

export const action = act(({ context, id }, { intent, all, text }) =>
  byIntent(intent, {
    save: () => staff.update(context, id, { roles: all("roles"), disabled: text("disabled") !== "" }),
    signOut: () => staff.signOut(context, id),
    resetTwoFactor: () => staff.resetTwoFactor(context, id),
  }),
);
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

export default function User() {
  const t = useT();
  const { id, name, email, roles, disabled, twoFactor, sessions, access } = useLoaderData<typeof loader>();
  const form = useForm({ intent: "save", defaults: { disabled } });
  useReloadOnConflict(form);
  return (
    <Screen key={id} title={name} back={{ href: usePathTo()("office/users"), label: t("office.common.staff") }}>
      <div className="side-by-side">
        <Panel title={email}>
          <Form of={form} explains shownState={access}>
            <RoleTable key={access} held={roles} />
            <Checkbox key={`disabled ${access}`} name="disabled" label={t("office.user.disableAccount")} />
            <Submit>{t("office.user.save")}</Submit>
            {form.done && !form.busy && !form.isTouched && <Done>{t("office.common.saved")}</Done>}
          </Form>
        </Panel>
        <Panel title={t("office.user.signingIn")}>
          <Facts
            of={[
              [t("office.user.openSessions"), String(sessions)],
              [t("office.common.twoFactor"), twoFactor ? t("office.common.on") : t("office.user.off")],
            ]}
          />
          <div className="actions">
            <ActionButton intent="signOut">{t("office.user.endAllSessions")}</ActionButton>
            {twoFactor && (
              <ActionButton intent="resetTwoFactor" question={t("office.user.confirmResetTwoFactor")}>
                {t("office.user.resetTwoFactor")}
              </ActionButton>
            )}
          </div>
        </Panel>
      </div>
    </Screen>
  );
}
