import { useLoaderData } from "react-router";
import { ActionButton } from "#app/features/back-office/action-button.tsx";
import { Deadline } from "#app/features/back-office/deadline.tsx";
import { Badge, Facts, Panel, Screen } from "#app/features/back-office/screen.tsx";
import { labelled } from "#app/features/forms/labelled.server.ts";
import { act, byIntent, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import { Time } from "#app/ui/time.tsx";
import { attachmentPath } from "#domain/addresses/system-paths.ts";
import { ENQUIRY_KINDS, ENQUIRY_STATES } from "#domain/people.ts";
import * as inbox from "#worker/services/enquiries/inbox.ts";

export const loader = load(async ({ context, id, locale }) => {
  const { fields, ...enquiry } = await inbox.open(context, id);
  return { enquiry, facts: labelled(fields, locale) };
});

export const action = act(({ context, id }, { intent }) =>
  byIntent(intent, {
    open: () => inbox.mark(context, id, "open"),
    done: () => inbox.mark(context, id, "done"),
    reported: () => inbox.mark(context, id, "reported"),
  }),
);
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

export default function Enquiry() {
  const t = useT();
  const { enquiry, facts } = useLoaderData<typeof loader>();
  const { id, kind, name, email, locale, attachment, createdAt, reportBy, reportedAt } = enquiry;
  const state = enquiry.state === "done" ? "done" : "open";
  const actions = (
    <>
      {email && (
        <a className="button quiet" href={`mailto:${encodeURIComponent(email)}`}>
          {t("office.enquiry.reply")}
        </a>
      )}
      {reportBy && !reportedAt && <ActionButton intent="reported">{t("office.enquiry.markAsReported")}</ActionButton>}
      <ActionButton intent={state === "done" ? "open" : "done"} className="button">
        {state === "done" ? t("office.enquiry.reopen") : t("office.enquiry.markAsDone")}
      </ActionButton>
    </>
  );
  return (
    <Screen
      title={[t(ENQUIRY_KINDS[kind]), name].filter(Boolean).join(": ")}
      back={{ href: usePathTo()("office/inbox"), label: t("office.common.inbox") }}
      badge={<Badge state={state}>{t(ENQUIRY_STATES[state])}</Badge>}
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
              t("office.enquiry.attachment"),
              attachment && (
                <a key={id} href={attachmentPath(id)} target="_blank">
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
