import { type ReactNode, useEffect } from "react";
import { useRevalidator } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { PageLink } from "#app/ui/link.tsx";
import { Time, useDayText } from "#app/ui/time.tsx";
import type { MessageId } from "#domain/messages.ts";
import { isWaiting, type ReleaseState, type ReleaseStep } from "#domain/releases/release.ts";
import { SECOND } from "#domain/time.ts";
import type { OpenedRelease } from "#worker/services/releases/details.ts";
import { ActionButton } from "../back-office/action-button.tsx";
import { Facts, Panel } from "../back-office/screen.tsx";
import { TextArea } from "../forms/fields.tsx";
import { Form, Submit } from "../forms/form.tsx";
import { useForm } from "../forms/use-form.ts";
import { ApprovalFields } from "./approval-fields.tsx";

interface Props {
  release: OpenedRelease;
  changes: number;
}

const EXPLANATIONS: Record<ReleaseState, MessageId> = {
  open: "office.releases.explained.open",
  submitted: "office.releases.explained.submitted",
  rejected: "office.releases.explained.rejected",
  approved: "office.releases.explained.approved",
  scheduled: "office.releases.explained.scheduled",
  published: "office.releases.explained.published",
  discarded: "office.releases.explained.discarded",
};

/** Where a release stands, and what it waits for. */
export function StatePanel({ release, changes }: Props) {
  const t = useT();
  const dayText = useDayText();
  const { state, markets, missing, approved, publishAt, edition, isChecked, follows } = release;
  const { revalidate, state: loading } = useRevalidator();
  useEffect(() => {
    const timer = isChecked || loading !== "idle" ? undefined : setTimeout(() => void revalidate(), 2 * SECOND);
    return () => clearTimeout(timer);
  }, [isChecked, loading, revalidate]);
  function explanation(): string {
    if (follows) return t("office.releases.follows", { name: follows.name });
    if (!isChecked) return t("office.releases.progress", { done: changes - release.unchecked, total: changes });
    return t(release.isBlocked ? "errors.releaseBlocked" : EXPLANATIONS[state]);
  }

  return (
    <Panel>
      <Facts
        of={[
          [t("office.releases.marketsTouched"), isChecked && (markets.join(", ") || t("office.releases.noMarket"))],
          [
            t("office.releases.approvedFor"),
            approved.length > 0 &&
              approved.map(({ market, number, reviewOn }) => (
                <p key={market}>
                  {market}{" "}
                  <span className="small">
                    {number}
                    {reviewOn && ` · ${t("office.releases.reviewOn")} ${dayText(reviewOn)}`}
                  </span>
                </p>
              )),
          ],
          [t("office.releases.needsApproval"), isWaiting(release) && missing.join(" · ")],
          [t("office.releases.time"), publishAt && <Time key="time" at={publishAt} />],
          [t("office.releases.writtenBy"), release.authors.join(", ")],
        ]}
      />
      <p role="status">
        {explanation()} {release.isOverdue && t("office.releases.explainedOverdue")}{" "}
        {release.isOwnWork && state === "submitted" && t("errors.mayNotApprove")}
        {release.undoneBy && (
          <PageLink to="office/release" params={{ id: release.undoneBy.id }}>
            {release.undoneBy.name}
          </PageLink>
        )}
      </p>
      {follows && release.decides && (
        <ActionButton
          intent="mergeFollowUp"
          fields={{ edition }}
          question={t("office.releases.confirmMerge", { name: follows.name })}
        >
          {t("office.releases.mergeFollowUp")}
        </ActionButton>
      )}
    </Panel>
  );
}

/** The steps that the viewer can take. They stand below what they act on. */
export function StepsPanel({ release, changes, children }: Props & { children: ReactNode }) {
  const t = useT();
  const { edition, reviewOn } = release;
  const form = useForm({ intent: "step", defaults: { reviewOn } });
  const steps = release.steps.filter((step) => changes > 0 || step === "discard");
  const labels: Record<ReleaseStep, MessageId> = {
    submit: "office.releases.submit",
    approve: "office.releases.approve",
    reject: "office.releases.reject",
    publish: release.isLater ? "office.releases.publishOnTime" : "office.releases.publishNow",
    discard: "office.releases.discard",
    undo: "office.releases.undo",
  };
  const questions: Partial<Record<ReleaseStep, MessageId>> = {
    discard: "office.releases.confirmDiscard",
    undo: "office.releases.confirmUndo",
  };
  const main = (["approve", "publish", "submit"] as const).find((step) => steps.includes(step));
  if (steps.length === 0) return null;
  return (
    <Panel>
      <Form of={form} explains>
        <input type="hidden" name="edition" value={edition} />
        {steps.includes("reject") && (
          <TextArea key={edition} name="note" label={t("office.releases.noteLabel")} rows={2} />
        )}
        {steps.includes("approve") && <ApprovalFields capacities={release.capacities} />}
        {children}
        <div className="actions">
          {steps.map((step) => (
            <Submit
              key={step}
              name="step"
              value={step}
              className={step === main ? "button" : "button quiet"}
              onClick={(event) => questions[step] && !confirm(t(questions[step])) && event.preventDefault()}
            >
              {t(labels[step])}
            </Submit>
          ))}
        </div>
      </Form>
    </Panel>
  );
}
