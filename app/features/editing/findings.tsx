import type { Finding } from "../../../worker/domain/wording-check.ts";
import { useSay } from "../../i18n/say.ts";
import { useAnswer } from "./use-answer.ts";

const TYPING_PAUSE = 600;

/** The wording check, while someone types. */
export function useFindings(type: string | null, data: unknown): Finding[] {
  return useAnswer<Finding[]>(type && "wording/check", { body: { type, data }, pause: TYPING_PAUSE }).answer ?? [];
}

interface Props {
  findings: Finding[];
  /** The server has asked for a reason, perhaps before the check in the browser had answered. */
  isAsked: boolean;
  reason: string;
  onReason: (reason: string) => void;
}

export function Findings({ findings, isAsked, reason, onReason }: Props) {
  const say = useSay();
  if (findings.length === 0 && !isAsked) return null;
  return (
    <div className="note findings" tabIndex={-1}>
      <ul role="status">
        {findings.map(({ path, place, before, phrase, after, why }) => (
          <li key={path + phrase}>
            <p>
              … {before}
              <mark>{phrase}</mark>
              {after} …
            </p>
            <p className="small">
              {place && <strong>{say(place)}: </strong>}
              {say(why)}
            </p>
          </li>
        ))}
      </ul>
      <label className="field">
        {say("Trotzdem veröffentlichen, weil (steht im Protokoll)", "Publish anyway, because (goes in the audit log)")}
        <input
          name="reason"
          aria-invalid={isAsked && !reason}
          maxLength={1000}
          value={reason}
          onChange={({ target }) => onReason(target.value)}
        />
      </label>
    </div>
  );
}

/** In a long form the findings are out of sight, so its save bar points to them. */
export function FindingsLink({ count }: { count: number }) {
  const say = useSay();
  if (count === 0) return null;
  return (
    <button
      type="button"
      className="link problem"
      onClick={({ currentTarget }) => currentTarget.form?.querySelector<HTMLElement>(".findings")?.focus()}
    >
      {say("Wortwahl prüfen", "Check wording")} ({count})
    </button>
  );
}
