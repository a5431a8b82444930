import { useLoaderData } from "react-router";
import { ActionButton } from "#app/features/back-office/action-button.tsx";
import { ActiveFirstSelect } from "#app/features/back-office/inactive.tsx";
import { Badge, Panel, Screen } from "#app/features/back-office/screen.tsx";
import { Table } from "#app/features/back-office/table.tsx";
import { Form, Submit } from "#app/features/forms/form.tsx";
import { Email } from "#app/features/forms/person-fields.tsx";
import { useForm } from "#app/features/forms/use-form.ts";
import { act, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Done } from "#app/ui/done.tsx";
import { PageLink } from "#app/ui/link.tsx";
import { Time } from "#app/ui/time.tsx";
import { ROLES } from "#domain/permissions.ts";
import { roleName } from "#domain/role-names.ts";
import * as invitations from "#worker/services/accounts/invitations.ts";
import * as staff from "#worker/services/accounts/staff.ts";

export const loader = load(async ({ context }) => ({
  members: await staff.list(context),
  invited: await invitations.listOpen(context),
}));
export const action = act<string | void>(({ context }, { intent, values, text }) =>
  intent === "revoke" ? invitations.revoke(context, text("id")) : invitations.invite(context, values),
);
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

export default function Users() {
  const t = useT();
  const { members, invited } = useLoaderData<typeof loader>();
  const form = useForm<string>();
  const title = t("office.common.staff");
  return (
    <Screen title={title}>
      <Panel>
        <Table
          label={title}
          rows={members}
          columns={[
            {
              label: t("office.common.name"),
              cell: ({ id, name }) => (
                <PageLink to="office/user" params={{ id }}>
                  {name}
                </PageLink>
              ),
            },
            { label: t("office.common.email"), cell: ({ email }) => email },
            { label: t("office.common.roles"), cell: ({ roles }) => roles.map((role) => t(roleName(role))).join("; ") },
            { label: t("office.common.twoFactor"), cell: ({ twoFactor }) => (twoFactor ? t("office.common.on") : "–") },
            {
              label: t("office.common.status"),
              cell: ({ disabled }) => (
                <Badge state={disabled ? "suspended" : "approved"}>
                  {disabled ? t("office.users.disabled") : t("office.users.active")}
                </Badge>
              ),
            },
          ]}
        />
      </Panel>
      {invited.length > 0 && (
        <Panel title={t("office.users.openInvitations")}>
          <Table
            label={t("office.users.openInvitations")}
            rows={invited}
            columns={[
              { label: t("office.common.email"), cell: ({ email }) => email },
              { label: t("office.common.role"), cell: ({ role }) => t(roleName(role)) },
              { label: t("office.users.validUntil"), cell: ({ expiresAt }) => <Time at={expiresAt} /> },
              {
                label: t("office.common.actions"),
                cell: ({ id }) => (
                  <ActionButton key={id} intent="revoke" fields={{ id }} className="link">
                    {t("office.users.withdrawInvitation")}
                  </ActionButton>
                ),
              },
            ]}
          />
        </Panel>
      )}
      <Panel title={t("office.users.inviteSomeone")}>
        <Form of={form} explains>
          <Email span={3} />
          <ActiveFirstSelect
            name="role"
            label={t("office.common.role")}
            options={ROLES.map((id) => ({ id, name: t(roleName(id)) }))}
            required
            span={3}
          />
          <Submit>{t("office.users.sendInvitation")}</Submit>
          {form.done && (
            <Done title={t("office.users.invitationSent")}>
              <code>{form.done.result}</code>
            </Done>
          )}
        </Form>
      </Panel>
    </Screen>
  );
}
