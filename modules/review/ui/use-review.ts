import { SUBMISSION_FIELD } from "offizin";
import {
  ACCOUNTS_FIELD,
  postForJson,
  RELEASE_FIELD,
  shownAccounts,
  useFailureText,
  usePathTo,
  useRootData,
} from "offizin/ui";
import { useRef, useState } from "react";
import { useRevalidator } from "react-router";

export function useReviewRequest() {
  const address = usePathTo()("office/review-data");
  const { release, preview } = useRootData().staff ?? {};
  return <Result>(values: Record<string, string>) =>
    postForJson<Result>(address, {
      ...values,
      showsDrafts: String(preview),
      [RELEASE_FIELD]: release?.id ?? "",
      [ACCOUNTS_FIELD]: shownAccounts(),
    });
}

/** Takes a step, and loads the page's data again. A step that is tried again after a failure counts once. */
export function useReviewStep() {
  const [ask, textOf] = [useReviewRequest(), useFailureText()];
  const { revalidate } = useRevalidator();
  const [failure, setFailure] = useState("");
  const submission = useRef<string>(undefined);
  async function take(values: Record<string, string>): Promise<boolean> {
    submission.current ??= crypto.randomUUID();
    const answer = await ask({ ...values, [SUBMISSION_FIELD]: submission.current });
    setFailure(answer.ok ? "" : textOf(answer));
    if (answer.ok) submission.current = undefined;
    if (answer.ok || answer.status === 409) await revalidate();
    return answer.ok;
  }
  return { take, failure };
}
