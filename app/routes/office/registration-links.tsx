import { useLoaderData } from "react-router";
import { ActionButton } from "#app/features/back-office/action-button.tsx";
import { ActiveFirstSelect } from "#app/features/back-office/inactive.tsx";
import { Panel, Screen } from "#app/features/back-office/screen.tsx";
import { Table } from "#app/features/back-office/table.tsx";
import { Input } from "#app/features/forms/fields.tsx";
import { Form, Submit } from "#app/features/forms/form.tsx";
import { useForm } from "#app/features/forms/use-form.ts";
import { act, byIntent, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Done } from "#app/ui/done.tsx";
import { Time } from "#app/ui/time.tsx";
import { ROLES } from "#domain/permissions.ts";
import { roleName } from "#domain/role-names.ts";
import * as invitations from "#worker/services/accounts/invitations.ts";

export const loader = load(async ({ context }) => ({ links: await invitations.list(context) }));

export const action = act(({ context }, { intent, values, text }) =>
  byIntent(intent, {
    create: () => invitations.create(context, values),
    revoke: () => invitations.revoke(context, text("id")),
  }),
);
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

export default function RegistrationLinks() {
  const t = useT();
  const { links } = useLoaderData<typeof loader>();
  const form = useForm<string>({ intent: "create", defaults: { role: "professional", days: "14", maxUses: "50" } });
  const title = t("office.registrationLinks.registrationLinks");
  return (
    <Screen title={title}>
      <Panel title={t("office.registrationLinks.newLink")}>
        <Form of={form} explains>
          <Input name="note" label={t("office.registrationLinks.whatFor")} required span={3} />
          <ActiveFirstSelect
            name="role"
            label={t("office.common.role")}
            options={["professional", ...ROLES].map((id) => ({ id, name: t(roleName(id)) }))}
            required
            span={3}
          />
          <Input name="days" label={t("office.registrationLinks.validForDays")} inputMode="numeric" required span={3} />
          <Input
            name="maxUses"
            label={t("office.registrationLinks.numberOfUses")}
            inputMode="numeric"
            required
            span={3}
          />
          <Submit>{t("office.registrationLinks.createLink")}</Submit>
          {form.done && (
            <Done title={t("office.registrationLinks.copyNow")}>
              <code>{form.done.result}</code>
            </Done>
          )}
        </Form>
      </Panel>
      <Panel>
        <Table
          label={title}
          rows={links}
          empty={t("office.registrationLinks.empty")}
          columns={[
            { label: t("office.registrationLinks.whatFor"), cell: ({ note }) => note },
            { label: t("office.common.role"), cell: ({ role }) => t(roleName(role)) },
            { label: t("office.registrationLinks.used"), cell: ({ uses, maxUses }) => `${uses} / ${maxUses}` },
            { label: t("office.registrationLinks.validUntil"), cell: ({ expiresAt }) => <Time at={expiresAt} /> },
            {
              label: t("office.common.actions"),
              cell: ({ id }) => (
                <ActionButton key={id} intent="revoke" fields={{ id }} className="link">
                  {t("office.registrationLinks.revoke")}
                </ActionButton>
              ),
            },
          ]}
        />
      </Panel>
    </Screen>
  );
}
