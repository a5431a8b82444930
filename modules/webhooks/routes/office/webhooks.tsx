import { listQuery, keysOf } from "offizin";
import { load, byIntent, act } from "offizin/server";
import { Form, Input, Screen, useT, useForm, Table, Submit, Panel, Done, Checkbox, ActionButton } from "offizin/ui";
import { useLoaderData } from "react-router";
import { TOPICS } from "../../domain/events.ts";
import * as service from "../../services/webhooks.ts";
import { Deliveries } from "../../ui/deliveries.tsx";

export const loader = load(({ context, query }) => service.overview(context, listQuery(query)));

export const action = act(({ context }, { intent, values, text }) =>
  byIntent(intent, {
    create: () => service.create(context, values),
    test: () => service.sendTest(context, text("id")),
    pause: () => service.setPaused(context, text("id"), true),
    resume: () => service.setPaused(context, text("id"), false),
    retry: () => service.retryFailed(context, text("id")),
    remove: () => service.remove(context, text("id")),
    again: () => service.sendAgain(context, text("id")),
  }),
);
export { keepTyping as clientAction } from "offizin/ui";

const STOPPED = {
  paused: "office.webhooks.paused",
  gone: "office.webhooks.gone",
  restored: "office.webhooks.restored",
} as const;

function NewWebhook() {
  const t = useT();
  const form = useForm<string>({ intent: "create", defaults: { published: "on", withdrawn: "on", notice: "on" } });
  return (
    <Panel>
      <p>{t("office.webhooks.lead")}</p>
      <Form of={form} explains>
        <Input name="address" type="url" label={t("office.webhooks.address")} required />
        {keysOf(TOPICS).map((topic) => (
          <Checkbox key={topic} name={topic} label={t(TOPICS[topic])} />
        ))}
        <Submit>{t("office.webhooks.add")}</Submit>
        {form.done && (
          <Done title={t("office.webhooks.copySecret")}>
            <code>{form.done.result}</code>
          </Done>
        )}
      </Form>
    </Panel>
  );
}

export default function Webhooks() {
  const t = useT();
  const { webhooks, deliveries } = useLoaderData<typeof loader>();
  const title = t("menu.webhooks");
  const tools = ({ id, stopped, hasFailed }: (typeof webhooks)[number]) => (
    <div key={id} className="actions">
      <ActionButton intent="test" fields={{ id }} className="link" done={t("office.webhooks.states.delivered")}>
        {t("office.webhooks.sendTest")}
      </ActionButton>
      {hasFailed && (
        <ActionButton intent="retry" fields={{ id }} className="link">
          {t("office.webhooks.retryFailed")}
        </ActionButton>
      )}
      <ActionButton intent={stopped ? "resume" : "pause"} fields={{ id }} className="link">
        {t(stopped ? "office.webhooks.resume" : "office.webhooks.pause")}
      </ActionButton>
      <ActionButton intent="remove" fields={{ id }} className="link" question={t("office.webhooks.confirmRemove")}>
        {t("office.common.remove")}
      </ActionButton>
    </div>
  );
  return (
    <Screen title={title}>
      <NewWebhook />
      {webhooks.length > 0 && (
        <>
          <Panel>
            <Table
              label={title}
              rows={webhooks}
              columns={[
                { label: t("office.webhooks.address"), cell: ({ address }) => <code>{address}</code> },
                {
                  label: t("office.webhooks.events"),
                  cell: ({ topics }) => topics.map((topic) => t(TOPICS[topic])).join(", "),
                },
                {
                  label: t("office.common.status"),
                  cell: ({ stopped }) => t(stopped ? STOPPED[stopped] : "office.common.on"),
                },
                { label: t("office.common.actions"), cell: tools },
              ]}
            />
          </Panel>
          <Deliveries {...deliveries} webhooks={webhooks} />
        </>
      )}
    </Screen>
  );
}
