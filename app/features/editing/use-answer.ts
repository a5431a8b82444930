import { useEffect, useState } from "react";
import { useSay } from "../../i18n/say.ts";
import { ApiFailure, callApi } from "./api.ts";

/** Asks the API, and again whenever the question has changed and then rested. The last answer stays meanwhile. */
export function useAnswer<Answer>(path: string | null, { body, pause = 0 }: { body?: object; pause?: number } = {}) {
  const { language } = useSay();
  const [state, setState] = useState<{ answer?: Answer; failure?: ApiFailure }>({});
  const json = body && JSON.stringify(body);
  useEffect(() => {
    if (!path) return undefined;
    let isCurrent = true;
    const ask = () =>
      callApi<Answer>(language, json ? "POST" : "GET", path, json ? (JSON.parse(json) as object) : undefined).then(
        (answer) => isCurrent && setState({ answer }),
        (failure: ApiFailure) => isCurrent && setState({ failure }),
      );
    const timer = setTimeout(() => void ask(), pause);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [path, json, pause, language]);
  return state;
}
