import { type Paged } from "offizin";
import { useT, optionsOf, Time, Table, Panel, ListFilters, Badge, ActionButton } from "offizin/ui";
import type { Delivery, Webhook } from "../services/schema.ts";

const STATES = {
  waiting: "office.webhooks.states.waiting",
  delivered: "office.webhooks.states.delivered",
  failed: "office.webhooks.states.failed",
} as const;

const COLOURS = { waiting: "pending", delivered: "done", failed: "rejected" };

function Outcome({ delivery, isStopped }: { delivery: Delivery; isStopped: boolean }) {
  const t = useT();
  const { state, status, attempts, dueAt } = delivery;
  return (
    <>
      <Badge state={COLOURS[state]}>{t(STATES[state])}</Badge>
      {attempts > 0 && (
        <p className="small">
          {t("office.webhooks.attempt", { attempts })}: {status ? `HTTP ${status}` : t("office.webhooks.noAnswer")}
        </p>
      )}
      {state === "waiting" && attempts > 0 && !isStopped && (
        <p className="small">
          {t("office.outbox.nextAttempt")}: <Time at={dueAt} />
        </p>
      )}
    </>
  );
}

export function Deliveries({
  rows,
  total,
  webhooks,
}: Paged<Delivery> & { webhooks: Pick<Webhook, "id" | "address" | "stopped">[] }) {
  const t = useT();
  const title = t("office.webhooks.deliveries");
  const receiverOf = ({ webhook }: Delivery) => webhooks.find(({ id }) => id === webhook);
  return (
    <Panel title={title}>
      <ListFilters filters={[{ name: "state", label: t("office.common.status"), options: optionsOf(STATES, t) }]} />
      <Table
        label={title}
        about={t("office.webhooks.noDeliveries")}
        rows={rows}
        total={total}
        columns={[
          { label: t("office.audit.when"), cell: ({ createdAt }) => <Time at={createdAt} /> },
          {
            label: t("office.webhooks.cause"),
            cell: ({ event, itemType, itemId, body }) => (
              <details>
                <summary>{[event, itemType && `${itemType}/${itemId}`].filter(Boolean).join(" · ")}</summary>
                <code>{body}</code>
              </details>
            ),
          },
          { label: t("office.outbox.to"), cell: (row) => URL.parse(receiverOf(row)?.address ?? "")?.host },
          {
            label: t("office.common.status"),
            cell: (row) => <Outcome delivery={row} isStopped={Boolean(receiverOf(row)?.stopped)} />,
          },
          {
            label: t("office.common.actions"),
            cell: ({ id }) => (
              <ActionButton key={id} intent="again" fields={{ id }} className="link" done={t(STATES.delivered)}>
                {t("office.webhooks.sendAgain")}
              </ActionButton>
            ),
          },
        ]}
      />
    </Panel>
  );
}
