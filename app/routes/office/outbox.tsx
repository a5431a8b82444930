import { useLoaderData } from "react-router";
import { ActionButton } from "../../features/back-office/action-button.tsx";
import { Panel, Screen } from "../../features/back-office/screen.tsx";
import { Table } from "../../features/back-office/table.tsx";
import { useSay } from "../../i18n/say.ts";
import { act, byIntent, load } from "../../routing/handlers.server.ts";
import { Time } from "../../ui/time.tsx";

export const loader = load(async ({ services }) => ({ mails: await services.outbox.failing() }));

export const action = act(({ services: { outbox } }, { intent, text }) =>
  byIntent(intent, {
    retry: () => outbox.retry(Number(text("id")) || undefined),
    discard: () => outbox.discard(Number(text("id")) || 0),
  }),
);
export { keepTyping as clientAction } from "../../routing/outcome.ts";

export default function Outbox() {
  const { mails } = useLoaderData<typeof loader>();
  const say = useSay();
  const title = say("Postausgang", "Outbox");
  const tools = ({ id }: { id: number }) => (
    <div key={id} className="actions">
      <ActionButton intent="retry" fields={{ id }} className="link">
        {say("Jetzt senden", "Send now")}
      </ActionButton>
      <ActionButton
        intent="discard"
        fields={{ id }}
        className="link"
        question={say("Diese E-Mail nie senden?", "Never send this mail?")}
      >
        {say("Verwerfen", "Discard")}
      </ActionButton>
    </div>
  );
  return (
    <Screen
      title={title}
      actions={
        mails.length > 0 && (
          <ActionButton intent="retry" className="button">
            {say("Alle erneut senden", "Retry all")}
          </ActionButton>
        )
      }
    >
      <Panel>
        <Table
          label={title}
          rows={mails}
          empty={say("Keine E-Mail hängt fest.", "No mail is stuck.")}
          columns={[
            {
              label: say("An", "To"),
              cell: ({ recipient, subject }) => (
                <>
                  {recipient}
                  <p className="small">{subject}</p>
                </>
              ),
            },
            { label: say("Fehler", "Error"), cell: ({ lastError }) => lastError },
            { label: say("Versuche", "Attempts"), cell: ({ attempts }) => attempts },
            { label: say("Nächster Versuch", "Next attempt"), cell: ({ dueAt }) => dueAt && <Time at={dueAt} /> },
            { label: say("Aktionen", "Actions"), cell: tools },
          ]}
        />
      </Panel>
    </Screen>
  );
}
