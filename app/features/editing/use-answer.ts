import { keepPreviousData, QueryClient, skipToken, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useDebounce } from "use-debounce";
import { useT } from "#app/routing/messages.tsx";
import { RELEASE_FIELD } from "#app/routing/outcome.ts";
import { postForJson } from "#app/routing/post.ts";
import { useRootData } from "#app/routing/root-data.ts";
import { ApiError, callApi } from "./api.ts";

/** What an editor is shown must be fresh, and must not change under their hands. */
const ASK_ONCE = {
  retry: false,
  networkMode: "always",
  refetchOnWindowFocus: false,
  refetchOnReconnect: false,
} as const;

/** Asks, and again whenever the question has changed and then rested for `pause`. The last answer stays meanwhile. */
export function useQuestion<Answer, Failure = Error>(
  question: string | undefined,
  ask: (question: string) => Promise<Answer>,
  pause: number,
) {
  // A client of its own, so that no dialog opens with what an earlier one was told.
  const [client] = useState(
    () => new QueryClient({ defaultOptions: { queries: { ...ASK_ONCE, gcTime: import.meta.env.SSR ? Infinity : 0 } } }),
  );
  const [rested] = useDebounce(question, pause);
  const asked = pause > 0 ? rested : question;
  const { data, error } = useQuery<Answer, Failure>(
    {
      queryKey: [asked],
      queryFn: asked === undefined ? skipToken : () => ask(asked),
      placeholderData: keepPreviousData,
    },
    client,
  );
  return { answer: data, failure: error ?? undefined };
}

/** Asks the API. With a `body` that is a POST. */
export function useAnswer<Answer>(path: string | null, { body, pause = 0 }: { body?: object; pause?: number } = {}) {
  const t = useT();
  const ask = (question: string) => {
    const [to, sent] = JSON.parse(question) as [string, object | null];
    return callApi<Answer>(t, sent ? "POST" : "GET", to, sent ?? undefined);
  };
  return useQuestion<Answer, ApiError>(path ? JSON.stringify([path, body]) : undefined, ask, pause);
}

/** Asks an action. Its last answer stays, and `isBehind`, while a later question gets none. */
export function usePosted<Answer>(address: string, values: Record<string, string> | undefined, pause: number) {
  const release = useRootData().staff?.release?.id ?? "";
  const ask = (question: string) => postForJson<Answer>(address, JSON.parse(question) as Record<string, string>);
  const { answer: outcome } = useQuestion(
    values && JSON.stringify({ ...values, [RELEASE_FIELD]: release }),
    ask,
    pause,
  );
  const latest = outcome?.ok ? outcome.result : undefined;
  const [answer, setAnswer] = useState<Answer>();
  if (latest && latest !== answer) setAnswer(latest);
  return { answer, isBehind: outcome !== undefined && !latest };
}
