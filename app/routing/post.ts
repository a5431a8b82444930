import type { Outcome } from "./outcome.ts";

/** Posts to the action of a route without a page. Whatever goes wrong on the way comes back as a failure. */
export async function postForJson<Result>(
  address: string,
  values: FormData | Record<string, string | number>,
): Promise<Outcome<Result>> {
  const body = values instanceof FormData ? values : new FormData();
  if (body !== values) for (const [name, value] of Object.entries(values)) body.set(name, String(value));
  const response = await fetch(address, { method: "POST", body }).catch(() => undefined);
  const answer = (await response?.json().catch(() => undefined)) as Outcome<Result> | undefined;
  return answer && "ok" in answer
    ? answer
    : { ok: false, intent: "", status: response?.status ?? 0, fields: {}, values: {} };
}
