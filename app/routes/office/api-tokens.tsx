import { useLoaderData } from "react-router";
import { ActionButton } from "#app/features/back-office/action-button.tsx";
import { ActiveFirstSelect } from "#app/features/back-office/inactive.tsx";
import { Screen } from "#app/features/back-office/screen.tsx";
import { Panel } from "#app/features/back-office/screen.tsx";
import { Table } from "#app/features/back-office/table.tsx";
import { Input } from "#app/features/forms/fields.tsx";
import { Form, Submit } from "#app/features/forms/form.tsx";
import { useForm } from "#app/features/forms/use-form.ts";
import { act, byIntent, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Done } from "#app/ui/done.tsx";
import { Time } from "#app/ui/time.tsx";
import { fromManifests } from "#domain/module/manifests.ts";
import { TOKEN_ROLES } from "#domain/permissions.ts";
import { roleName } from "#domain/role-names.ts";
import * as apiTokens from "#worker/services/accounts/api-tokens.ts";
export const loader = load(async ({ context }) => ({ tokens: await apiTokens.list(context) }));

export const action = act(({ context }, { intent, values, text }) =>
  byIntent(intent, {
    create: () => apiTokens.create(context, values),
    revoke: () => apiTokens.revoke(context, text("id")),
  }),
);

export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

export default function ApiTokens() {
  const t = useT();
  const { tokens } = useLoaderData<typeof loader>();
  const form = useForm<string>({ intent: "create", defaults: { role: "content_editor" } });
  const title = t("menu.apiTokens");
  return (
    <Screen title={title}>
      <Panel>
        <p>{t("office.apiTokens.lead")}</p>
        {Object.values(fromManifests("tokenKinds")).map(({ lead }) => (
          <p key={lead}>{t(lead)}</p>
        ))}
        <Form of={form} explains>
          <Input name="name" label={t("office.registrationLinks.whatFor")} required span={3} />
          <ActiveFirstSelect
            name="role"
            label={t("office.common.role")}
            options={TOKEN_ROLES.map((id) => ({ id, name: t(roleName(id)) }))}
            required
            span={3}
          />
          <Submit>{t("office.apiTokens.create")}</Submit>
          {form.done && (
            <Done title={t("office.apiTokens.copyNow")}>
              <code>{form.done.result}</code>
            </Done>
          )}
        </Form>
      </Panel>
      <Panel>
        <Table
          about={t("office.about.tokens")}
          label={title}
          rows={tokens}
          columns={[
            { label: t("office.registrationLinks.whatFor"), cell: ({ name }) => name },
            {
              label: t("office.common.role"),
              cell: ({ role, isInForce }) => t(isInForce ? roleName(role) : "office.apiTokens.lapsed"),
            },
            { label: t("office.records.by"), cell: ({ createdBy }) => createdBy },
            { label: t("office.common.since"), cell: ({ createdAt }) => <Time at={createdAt} /> },
            {
              label: t("office.common.actions"),
              cell: ({ id }) => (
                <ActionButton
                  key={id}
                  intent="revoke"
                  fields={{ id }}
                  className="link"
                  question={t("office.apiTokens.confirmRevoke")}
                >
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
