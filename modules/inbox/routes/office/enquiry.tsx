import { act, byIntent, load } from "offizin/server";
import { ActionButton, Badge, Colleagues, Facts, Panel, Screen, Slot, Time, usePathTo, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import reviewNotes from "#site/slots/enquiry-review.ts";
import reviewSteps from "#site/slots/enquiry-steps.ts";
import { ENQUIRY_KINDS, ENQUIRY_STATES } from "../../domain/enquiries.ts";
import { attachmentPath } from "../../domain/paths.ts";
import * as desk from "../../services/desk.ts";
import * as inbox from "../../services/inbox.ts";
import { formsFor, labelled } from "../../services/labelled.ts";
import { Assignee, History, NoteForm, ReplyForm } from "../../ui/desk.tsx";
import "../../ui/desk.css";

export const loader = load(async ({ context, id, locale }) => {
  const enquiry = await desk.openAtDesk(context, id);
  return { enquiry, facts: labelled(enquiry.fields, locale, formsFor(enquiry.kind)) };
});

export const action = act(({ context, id }, { intent, text, values }) =>
  byIntent(intent, {
    open: () => inbox.mark(context, id, "open"),
    done: () => inbox.mark(context, id, "done"),
    refer: () => inbox.refer(context, id),
    assign: () => desk.assign(context, id, text("assignee")),
    note: () => desk.addNote(context, id, values),
    reply: () => desk.reply(context, id, values),
  }),
);
export { keepTyping as clientAction } from "offizin/ui";

export default function Enquiry() {
  const t = useT();
  const { enquiry, facts } = useLoaderData<typeof loader>();
  // `review` is another module's check of the enquiry, such as drug safety's look for a side effect.
  const { id, kind, name, email, locale, attachment, createdAt, state, review } = enquiry;
  const actions = (
    <>
      <Slot parts={reviewSteps} id={id} review={review} mayOpen={enquiry.mayOpenReview} />
      {!review?.holdsOpen && (
        <ActionButton intent={state === "done" ? "open" : "done"} className="button">
          {state === "done"
            ? t("office.enquiry.reopen")
            : t(review ? "office.enquiry.markAsDone" : "office.enquiry.doneWithoutReview")}
        </ActionButton>
      )}
    </>
  );
  return (
    <Screen
      key={id}
      title={[t(ENQUIRY_KINDS[kind]), name].filter(Boolean).join(": ")}
      back={{ href: usePathTo()("office/inbox"), label: t("office.common.inbox") }}
      badge={<Badge state={state}>{t(ENQUIRY_STATES[state])}</Badge>}
      actions={actions}
    >
      <Colleagues at={{ type: "enquiry", id }} />
      <div className="desk">
        <div className="stack">
          <Panel>
            <p className="small">
              <Time at={createdAt} /> · {locale} · {email}
            </p>
            {review && <Slot parts={reviewNotes} review={review} />}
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
          <History {...enquiry} />
          {email && <ReplyForm {...enquiry} />}
        </div>
        <Panel className="stack">
          <Assignee {...enquiry} />
          <NoteForm />
        </Panel>
      </div>
    </Screen>
  );
}
