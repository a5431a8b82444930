import { useLoaderData } from "react-router";
import { ROLES } from "../../../worker/domain/permissions.ts";
import { ActionButton } from "../../features/back-office/action-button.tsx";
import { roleName } from "../../features/back-office/roles.ts";
import { Panel, Screen } from "../../features/back-office/screen.tsx";
import { Table } from "../../features/back-office/table.tsx";
import { Input, Select } from "../../features/forms/fields.tsx";
import { Form, Submit } from "../../features/forms/form.tsx";
import { useForm } from "../../features/forms/use-form.ts";
import { useSay } from "../../i18n/say.ts";
import { act, byIntent, load } from "../../routing/handlers.server.ts";
import { Done } from "../../ui/sheet.tsx";
import { Time } from "../../ui/time.tsx";

export const loader = load(async ({ services }) => ({ links: await services.invitations.list() }));

export const action = act(({ services: { invitations } }, { intent, values, text }) =>
  byIntent(intent, { create: () => invitations.create(values), revoke: () => invitations.revoke(text("id")) }),
);
export { keepTyping as clientAction } from "../../routing/outcome.ts";

export default function RegistrationLinks() {
  const { links } = useLoaderData<typeof loader>();
  const say = useSay();
  const form = useForm<string>({ intent: "create", defaults: { role: "professional", days: "14", maxUses: "50" } });
  const title = say("Einladungslinks", "Registration links");
  return (
    <Screen title={title}>
      <Panel title={say("Neuer Link", "New link")}>
        <Form of={form} explains>
          <Input name="note" label={say("Wofür", "What for")} required span={3} />
          <Select
            name="role"
            label={say("Rolle", "Role")}
            options={["professional", ...ROLES].map((id) => ({ id, name: say(roleName(id)) }))}
            required
            span={3}
          />
          <Input name="days" label={say("Gültig für Tage", "Valid for days")} inputMode="numeric" required span={3} />
          <Input
            name="maxUses"
            label={say("Wie oft nutzbar", "Number of uses")}
            inputMode="numeric"
            required
            span={3}
          />
          <Submit>{say("Link erstellen", "Create the link")}</Submit>
          {form.done && (
            <Done
              title={say(
                "Kopieren Sie den Link jetzt: Er wird nur einmal gezeigt.",
                "Copy the link now: it is shown only once.",
              )}
            >
              <code>{form.done.result}</code>
            </Done>
          )}
        </Form>
      </Panel>
      <Panel>
        <Table
          label={title}
          rows={links}
          empty={say("Es gibt noch keinen Link.", "There is no link yet.")}
          columns={[
            { label: say("Wofür", "What for"), cell: ({ note }) => note },
            { label: say("Rolle", "Role"), cell: ({ role }) => say(roleName(role)) },
            { label: say("Genutzt", "Used"), cell: ({ uses, maxUses }) => `${uses} / ${maxUses}` },
            { label: say("Gültig bis", "Valid until"), cell: ({ expiresAt }) => <Time at={expiresAt} /> },
            {
              label: say("Aktionen", "Actions"),
              cell: ({ id }) => (
                <ActionButton key={id} intent="revoke" fields={{ id }} className="link">
                  {say("Widerrufen", "Revoke")}
                </ActionButton>
              ),
            },
          ]}
        />
      </Panel>
    </Screen>
  );
}
