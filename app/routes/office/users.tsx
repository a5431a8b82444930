import { useLoaderData } from "react-router";
import { ROLES } from "../../../worker/domain/permissions.ts";
import { roleName } from "../../features/back-office/roles.ts";
import { Badge, Panel, Screen } from "../../features/back-office/screen.tsx";
import { Table } from "../../features/back-office/table.tsx";
import { Select } from "../../features/forms/fields.tsx";
import { Form, Submit } from "../../features/forms/form.tsx";
import { Email } from "../../features/forms/person-fields.tsx";
import { useForm } from "../../features/forms/use-form.ts";
import { useSay } from "../../i18n/say.ts";
import { act, load } from "../../routing/handlers.server.ts";
import { PageLink } from "../../ui/link.tsx";
import { Done } from "../../ui/sheet.tsx";

export const loader = load(async ({ services }) => ({ members: await services.staff.list() }));
export const action = act(({ services }, { values }) => services.invitations.invite(values));
export { keepTyping as clientAction } from "../../routing/outcome.ts";

export default function Users() {
  const { members } = useLoaderData<typeof loader>();
  const say = useSay();
  const form = useForm<string>();
  const title = say("Team", "Staff");
  return (
    <Screen title={title}>
      <Panel>
        <Table
          label={title}
          rows={members}
          columns={[
            {
              label: say("Name", "Name"),
              cell: ({ id, name }) => <PageLink to={`user-management/${id}`}>{name}</PageLink>,
            },
            { label: say("E-Mail", "E-mail"), cell: ({ email }) => email },
            { label: say("Rollen", "Roles"), cell: ({ roles }) => roles.map((role) => say(roleName(role))).join("; ") },
            { label: say("Zwei-Faktor", "Two-factor"), cell: ({ twoFactor }) => (twoFactor ? say("An", "On") : "–") },
            {
              label: "Status",
              cell: ({ disabled }) => (
                <Badge state={disabled ? "suspended" : "approved"}>
                  {disabled ? say("Deaktiviert", "Disabled") : say("Aktiv", "Active")}
                </Badge>
              ),
            },
          ]}
        />
      </Panel>
      <Panel title={say("Jemanden einladen", "Invite someone")}>
        <Form of={form} explains>
          <Email span={3} />
          <Select
            name="role"
            label={say("Rolle", "Role")}
            options={ROLES.map((id) => ({ id, name: say(roleName(id)) }))}
            required
            span={3}
          />
          <Submit>{say("Einladung senden", "Send the invitation")}</Submit>
          {form.done && (
            <Done
              title={say(
                "Die Einladung ist unterwegs. Sie gilt sieben Tage.",
                "The invitation is on its way. It lasts seven days.",
              )}
            >
              <code>{form.done.result}</code>
            </Done>
          )}
        </Form>
      </Panel>
    </Screen>
  );
}
