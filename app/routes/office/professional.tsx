import { useLoaderData } from "react-router";
import { fullName, PROFESSIONAL_STATES } from "../../../worker/domain/people.ts";
import { said } from "../../../worker/domain/refusal.ts";
import { Badge, Facts, Panel, Screen } from "../../features/back-office/screen.tsx";
import { TextArea } from "../../features/forms/fields.tsx";
import { Form, Submit } from "../../features/forms/form.tsx";
import { labelled } from "../../features/forms/labelled.server.ts";
import { Proof } from "../../features/forms/person-fields.tsx";
import { useForm } from "../../features/forms/use-form.ts";
import { useSay } from "../../i18n/say.ts";
import { act, byIntent, load } from "../../routing/handlers.server.ts";
import { Done } from "../../ui/sheet.tsx";

export const loader = load(async ({ services, id, locale }) => {
  const professional = await services.review.open(id);
  return { professional, facts: labelled({ email: professional.email, ...professional.details }, locale) };
});

export const action = act(({ services: { review }, id }, { intent, values, text }) =>
  byIntent(intent, {
    decide: () => review.decide(id, text("decision"), text("note")),
    attach: () => review.attachProof(id, values),
  }),
);
export { keepTyping as clientAction } from "../../routing/outcome.ts";

const DECISIONS = {
  approve: said("Freischalten", "Approve"),
  askForProof: said("Anderen Nachweis anfordern", "Ask for another proof"),
  reject: said("Ablehnen", "Reject"),
  resend: said("Zugangslink erneut senden", "Resend the access link"),
  suspend: said("Sperren", "Suspend"),
};

export default function Professional() {
  const { professional, facts } = useLoaderData<typeof loader>();
  const { id, details, state, proof, note, decisions, preApproved } = professional;
  const say = useSay();
  const deciding = useForm({ intent: "decide" });
  const attaching = useForm({ intent: "attach" });
  const address = `/api/expert/proof/${id}?${proof?.blob}`;
  return (
    <Screen
      title={fullName(details)}
      back={{ path: "expert-management", label: say("Fachkreis-Zugänge", "Professionals") }}
      badge={<Badge state={state}>{PROFESSIONAL_STATES[state]}</Badge>}
    >
      <div className="side-by-side">
        <div className="stack">
          <Panel title={say("Antrag", "Application")}>
            <Facts of={[...facts, [say("Letzte Begründung", "Last reason"), note]]} />
          </Panel>
          <Panel title={say("Entscheidung", "Decision")}>
            <Form of={deciding} explains>
              <TextArea
                key={state}
                name="note"
                rows={3}
                label={say("Begründung", "Reason")}
                hint={say("Steht in der E-Mail. Zum Ablehnen nötig.", "Goes in the mail. Needed to reject.")}
              />
              <div className="actions">
                {decisions.map((decision) => (
                  <Submit
                    key={decision}
                    name="decision"
                    value={decision}
                    className={decision === "approve" ? "button" : "button quiet"}
                  >
                    {say(DECISIONS[decision])}
                  </Submit>
                ))}
              </div>
              {deciding.done && !deciding.busy && <Done>{say("Erledigt.", "Done.")}</Done>}
            </Form>
          </Panel>
        </div>
        <Panel title={say("Nachweis", "Proof")}>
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
              {preApproved
                ? say("Eingeladen: kein Nachweis nötig.", "Invited: no proof is needed.")
                : say(
                    "Der Nachweis steht noch aus. Wer sich ohne ihn beworben hat, wollte ihn per E-Mail senden.",
                    "There is no proof yet. Whoever applied without one said that it would come by mail.",
                  )}
            </p>
          )}
          <Form of={attaching} explains withFile>
            <Proof />
            <Submit className="button quiet">{say("Nachweis anhängen", "Attach the proof")}</Submit>
          </Form>
        </Panel>
      </div>
    </Screen>
  );
}
