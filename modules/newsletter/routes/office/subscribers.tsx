import { listQuery } from "offizin";
import { act, byIntent, load } from "offizin/server";
import {
  ActionButton,
  Badge,
  ExportButtons,
  ListFilters,
  optionsOf,
  PageLink,
  Panel,
  Screen,
  Table,
  Time,
  usePathTo,
  useT,
} from "offizin/ui";
import { useLoaderData } from "react-router";
import { SUBSCRIBER_COLUMNS, SUBSCRIBER_KINDS } from "../../domain/subscribers.ts";
import * as newsletter from "../../services/list.ts";

export const loader = load(({ context, query }) => newsletter.list(context, listQuery(query)));

export const action = act(({ context }, { intent, text }) =>
  byIntent(intent, { unsubscribe: () => newsletter.unsubscribeByStaff(context, text("email")) }),
);
export { keepTyping as clientAction } from "offizin/ui";

const STATES = { confirmed: "office.subscribers.confirmed", unconfirmed: "office.subscribers.notConfirmed" } as const;

export default function Subscribers() {
  const t = useT();
  const { rows, total } = useLoaderData<typeof loader>();
  const title = t("office.subscribers.subscribers");
  return (
    <Screen
      title={title}
      actions={
        <>
          <PageLink to="office/subscriber-import" className="button quiet">
            {t("office.import.importCsv")}
          </PageLink>
          <ExportButtons
            address={usePathTo()("office/subscriber-export")}
            columns={SUBSCRIBER_COLUMNS.slice(1).map((id) => ({ id, name: id }))}
          />
        </>
      }
    >
      <Panel>
        <ListFilters
          filters={[
            { name: "state", label: t("office.common.status"), options: optionsOf(STATES, t) },
            { name: "kind", label: t("office.common.kind"), options: optionsOf(SUBSCRIBER_KINDS, t) },
          ]}
        />
        <Table
          about={t("office.about.subscribers")}
          label={title}
          rows={rows}
          total={total}
          columns={[
            {
              label: t("office.common.email"),
              sort: "email",
              cell: ({ email }) => (
                <PageLink to="office/personal-data" params={{ query: { email } }}>
                  {email}
                </PageLink>
              ),
            },
            {
              label: t("office.common.name"),
              sort: "lastName",
              cell: ({ firstName, lastName }) => `${firstName} ${lastName}`,
            },
            { label: t("office.common.kind"), cell: ({ kind }) => t(SUBSCRIBER_KINDS[kind]) },
            { label: t("office.subscribers.locale"), cell: ({ locale }) => locale },
            {
              label: t("office.subscribers.requested"),
              sort: "requestedAt",
              cell: ({ requestedAt }) => <Time at={requestedAt} />,
            },
            {
              label: t(STATES.confirmed),
              cell: ({ confirmedAt, isRecipient }) =>
                confirmedAt && isRecipient ? (
                  <Time at={confirmedAt} />
                ) : (
                  <Badge state="pending">
                    {t(confirmedAt ? "office.subscribers.notApproved" : STATES.unconfirmed)}
                  </Badge>
                ),
            },
            {
              label: t("office.common.actions"),
              cell: ({ email }) => (
                <ActionButton
                  key={email}
                  intent="unsubscribe"
                  fields={{ email }}
                  className="link"
                  question={t("office.subscribers.confirmUnsubscribe", { email })}
                >
                  {t("office.subscribers.unsubscribe")}
                </ActionButton>
              ),
            },
          ]}
        />
      </Panel>
    </Screen>
  );
}
