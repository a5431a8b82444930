import { useLoaderData } from "react-router";
import { ENQUIRY_KINDS, ENQUIRY_STATES } from "../../../worker/domain/people.ts";
import { ActionButton } from "../../features/back-office/action-button.tsx";
import { Deadline } from "../../features/back-office/deadline.tsx";
import { Badge, Facts, Panel, Screen } from "../../features/back-office/screen.tsx";
import { labelled } from "../../features/forms/labelled.server.ts";
import { useSay } from "../../i18n/say.ts";
import { act, byIntent, load } from "../../routing/handlers.server.ts";
import { Time } from "../../ui/time.tsx";

export const loader = load(async ({ services, id, locale }) => {
  const { fields, ...enquiry } = await services.inbox.open(id);
  return { enquiry, facts: labelled(fields, locale) };
});

export const action = act(({ services: { inbox }, id }, { intent }) =>
  byIntent(intent, {
    open: () => inbox.mark(id, "open"),
    done: () => inbox.mark(id, "done"),
    reported: () => inbox.mark(id, "reported"),
  }),
);
export { keepTyping as clientAction } from "../../routing/outcome.ts";

export default function Enquiry() {
  const { enquiry, facts } = useLoaderData<typeof loader>();
  const { id, kind, name, email, locale, attachment, createdAt, reportBy, reportedAt } = enquiry;
  const say = useSay();
  const state = enquiry.state === "done" ? "done" : "open";
  const actions = (
    <>
      {email && (
        <a className="button quiet" href={`mailto:${encodeURIComponent(email)}`}>
          {say("Antworten", "Reply")}
        </a>
      )}
      {reportBy && !reportedAt && (
        <ActionButton intent="reported">{say("Als gemeldet markieren", "Mark as reported")}</ActionButton>
      )}
      <ActionButton intent={state === "done" ? "open" : "done"} className="button">
        {state === "done" ? say("Wieder öffnen", "Reopen") : say("Als erledigt markieren", "Mark as done")}
      </ActionButton>
    </>
  );
  return (
    <Screen
      title={[say(ENQUIRY_KINDS[kind]), name].filter(Boolean).join(": ")}
      back={{ path: "inbox", label: say("Posteingang", "Inbox") }}
      badge={<Badge state={state}>{ENQUIRY_STATES[state]}</Badge>}
      actions={actions}
    >
      <Panel>
        <p className="small">
          <Time at={createdAt} /> · {locale} · {email}
        </p>
        <Deadline {...enquiry} />
        <Facts
          of={[
            ...facts,
            [
              say("Anhang", "Attachment"),
              attachment && (
                <a key={id} href={`/api/inbox/attachment/${id}`} target="_blank">
                  {attachment.name}
                </a>
              ),
            ],
          ]}
        />
      </Panel>
    </Screen>
  );
}
