import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { staffLanguageOf } from "#domain/messages.ts";
import type { ExplainedFinding } from "#worker/services/content/findings.ts";
import { useAnswer } from "./use-answer.ts";

const TYPING_PAUSE = 600;

/** The wording check, while someone types. */
export function useFindings(type: string | null, data: unknown): ExplainedFinding[] {
  return (
    useAnswer<ExplainedFinding[]>(type && "wording/check", { body: { type, data }, pause: TYPING_PAUSE }).answer ?? []
  );
}

interface Props {
  findings: ExplainedFinding[];
  /** The server has asked for a reason, perhaps before the check in the browser had answered. */
  isAsked: boolean;
  reason: string;
  onReason: (reason: string) => void;
}

export function Findings({ findings, isAsked, reason, onReason }: Props) {
  const t = useT();
  const language = staffLanguageOf(useRootData().locale);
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
              {place[language] && <strong>{place[language]}: </strong>}
              {why[language]}
            </p>
          </li>
        ))}
      </ul>
      <label className="field">
        {t("editing.reason")}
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
  const t = useT();
  if (count === 0) return null;
  return (
    <button
      type="button"
      className="link problem"
      onClick={({ currentTarget }) => currentTarget.form?.querySelector<HTMLElement>(".findings")?.focus()}
    >
      {t("editing.checkWording")} ({count})
    </button>
  );
}
