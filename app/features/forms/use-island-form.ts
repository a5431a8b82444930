import { useState } from "react";
import type { Outcome } from "#app/routing/outcome.ts";
import { type FormOptions, type FormState, type Sender, useFormWith } from "./form-state.ts";

/** A form in an island. Its action is a route without a page, which answers JSON. */
export function useIslandForm<Result = unknown>(options: FormOptions & { action: string }): FormState<Result> {
  const [sending, setSending] = useState<Omit<Sender<Result>, "send">>({ state: "idle", answer: undefined });

  async function send(body: FormData): Promise<void> {
    setSending({ ...sending, state: "submitting" });
    const response = await fetch(options.action, { method: "POST", body }).catch(() => undefined);
    const answer = (await response?.json().catch(() => undefined)) as Outcome<Result> | undefined;
    const lost = { ok: false, intent: "", status: response?.status ?? 0, fields: {}, values: {} } as const;
    setSending({ state: "idle", answer: answer && "ok" in answer ? answer : lost });
  }
  return useFormWith({ ...sending, send }, options);
}
