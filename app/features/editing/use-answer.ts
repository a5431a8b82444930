import { useEffect, useEffectEvent, useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { ApiError, callApi } from "./api.ts";

/** Asks the API, and again whenever the question has changed and then rested. The last answer stays meanwhile. */
export function useAnswer<Answer>(path: string | null, { body, pause = 0 }: { body?: object; pause?: number } = {}) {
  const t = useT();
  const request = useEffectEvent((to: string, json?: string) =>
    callApi<Answer>(t, json ? "POST" : "GET", to, json ? (JSON.parse(json) as object) : undefined),
  );
  const [state, setState] = useState<{ answer?: Answer; failure?: ApiError }>({});
  const sent = body && JSON.stringify(body);
  useEffect(() => {
    if (!path) return undefined;
    let isCurrent = true;
    const ask = () =>
      request(path, sent).then(
        (answer) => isCurrent && setState({ answer }),
        (failure: ApiError) => isCurrent && setState({ failure }),
      );
    const timer = setTimeout(() => void ask(), pause);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [path, sent, pause]);
  return state;
}
