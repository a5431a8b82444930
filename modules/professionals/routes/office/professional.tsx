import { fullName, PROFESSIONAL_STATES } from "offizin";
import { act, byIntent, load } from "offizin/server";
import {
  Badge,
  Done,
  Facts,
  Form,
  Panel,
  Proof,
  Screen,
  Submit,
  TextArea,
  useForm,
  usePathTo,
  useReloadOnConflict,
  useT,
} from "offizin/ui";
import { useState } from "react";
import { useLoaderData } from "react-router";
import { labelled } from "#modules/inbox/server.ts";
import { proofPath } from "../../domain/paths.ts";
import * as review from "../../services/review.ts";

export const loader = load(async ({ context, id, locale }) => {
  const professional = await review.open(context, id);
  return { professional, facts: labelled({ email: professional.email, ...professional.details }, locale) };
});

export const action = act(({ context, id }, { intent, values, text }) =>
  byIntent(intent, {
    decide: () => review.decide(context, id, text("decision"), text("note")),
    attach: () => review.attachProof(context, id, values),
  }),
);
export { keepTyping as clientAction } from "offizin/ui";

const DECISIONS = {
  approve: "office.professional.approve",
  askForProof: "office.professional.askForAnotherProof",
  reject: "office.professional.reject",
  resend: "office.professional.resendAccessLink",
  suspend: "office.professional.suspend",
} as const;

export default function Professional() {
  const t = useT();
  const { professional, facts } = useLoaderData<typeof loader>();
  const { id, details, state, proof, note, decisions, preApproved, decisionState } = professional;
  const deciding = useForm({ intent: "decide" });
  useReloadOnConflict(deciding);
  const [sent, setSent] = useState({ count: 0, answer: deciding.done });
  if (deciding.done && deciding.done !== sent.answer) setSent({ count: sent.count + 1, answer: deciding.done });
  const attaching = useForm({ intent: "attach" });
  const address = `${proofPath(id)}?${proof?.blob}`;
  return (
    <Screen
      title={fullName(details)}
      back={{ href: usePathTo()("office/professionals"), label: t("office.common.professionals") }}
      badge={<Badge state={state}>{t(PROFESSIONAL_STATES[state])}</Badge>}
    >
      <div className="side-by-side">
        <div className="stack">
          <Panel title={t("office.professional.application")}>
            <Facts of={[...facts, [t("office.professional.lastReason"), note]]} />
          </Panel>
          <Panel title={t("office.professional.decision")}>
            <Form of={deciding} explains shownState={decisionState}>
              <TextArea
                key={sent.count}
                name="note"
                rows={3}
                label={t("office.professional.reason")}
                hint={t("office.professional.reasonHint")}
              />
              <div className="actions">
                {decisions.map((decision) => (
                  <Submit
                    key={decision}
                    name="decision"
                    value={decision}
                    className={decision === "approve" ? "button" : "button quiet"}
                  >
                    {t(DECISIONS[decision])}
                  </Submit>
                ))}
              </div>
              {deciding.done && !deciding.busy && <Done>{t("office.professional.done")}</Done>}
            </Form>
          </Panel>
        </div>
        <Panel title={t("office.professional.proof")}>
          {proof ? (
            <>
              {proof.mime === "application/pdf" ? (
                // oxlint-disable-next-line react/iframe-missing-sandbox -- Browsers show no PDF in a sandbox. The file comes with a CSP that lets nothing run.
                <iframe className="proof" src={address} title={proof.name} />
              ) : (
                <img src={address} alt={proof.name} />
              )}
              <p>
                <a href={address} target="_blank">
                  {proof.name}
                </a>
              </p>
            </>
          ) : (
            <p className="empty">
              {preApproved ? t("office.professional.invitedNoProof") : t("office.professional.noProofYet")}
            </p>
          )}
          <Form of={attaching} explains withFile>
            <Proof />
            <Submit className="button quiet">{t("office.professional.attachProof")}</Submit>
          </Form>
        </Panel>
      </div>
    </Screen>
  );
}
