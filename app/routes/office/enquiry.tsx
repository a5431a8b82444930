import { redirect, useLoaderData } from "react-router";
import { ActionButton } from "#app/features/back-office/action-button.tsx";
import { Deadline } from "#app/features/back-office/deadline.tsx";
import { Badge, Facts, Panel, Screen } from "#app/features/back-office/screen.tsx";
import { labelled } from "#app/features/forms/labelled.server.ts";
import { act, byIntent, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import { PageLink } from "#app/ui/link.tsx";
import { Time } from "#app/ui/time.tsx";
import { pathTo } from "#domain/addresses/paths.ts";
import { attachmentPath } from "#domain/addresses/system-paths.ts";
import { ENQUIRY_KINDS, ENQUIRY_STATES } from "#domain/people.ts";
import * as inbox from "#worker/services/enquiries/inbox.ts";
import * as steps from "#worker/services/safety/steps.ts";

export const loader = load(async ({ context, id, locale }) => {
  const { fields, ...enquiry } = await inbox.open(context, id);
  return { enquiry, facts: labelled(fields, locale) };
});

export const action = act(({ context, id, locale }, { intent, values }) =>
  byIntent(intent, {
    open: () => inbox.mark(context, id, "open"),
    done: () => inbox.mark(context, id, "done"),
    reported: () => steps.markReported(context, id, values),
    treat: () =>
      steps.treatAsSideEffect(context, id).then(() => redirect(pathTo("office/report", locale, { id }), 303)),
  }),
);
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

export default function Enquiry() {
  const t = useT();
  const { enquiry, facts } = useLoaderData<typeof loader>();
  const { id, kind, name, email, locale, attachment, createdAt, state, standing, awaitsReport } = enquiry;
  const actions = (
    <>
      {email && (
        <a className="button quiet" href={`mailto:${encodeURIComponent(email)}`}>
          {t("office.enquiry.reply")}
        </a>
      )}
      {standing ? (
        <PageLink to="office/report" params={{ id }} className={awaitsReport ? "button" : "button quiet"}>
          {t("office.enquiry.openInRegister")}
        </PageLink>
      ) : (
        <ActionButton intent="treat">{t("office.reports.treat")}</ActionButton>
      )}
      {!awaitsReport && (
        <ActionButton intent={state === "done" ? "open" : "done"} className="button">
          {state === "done"
            ? t("office.enquiry.reopen")
            : t(standing ? "office.enquiry.markAsDone" : "office.enquiry.doneNoSideEffect")}
        </ActionButton>
      )}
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
        {standing && <Deadline {...standing} />}
        <Facts
          of={[
            ...facts,
            [
              t("office.enquiry.attachment"),
              attachment && (
                <a key={id} href={attachmentPath(id)} target="_blank">
                  {attachment}
                </a>
              ),
            ],
          ]}
        />
      </Panel>
    </Screen>
  );
}
