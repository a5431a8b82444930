import { useState } from "react";
import { postForJson } from "#app/routing/post.ts";
import { type FormOptions, type FormState, type Sender, useFormWith } from "./form-state.ts";

/** A form in an island. `sendTo` is a route without a page, which answers JSON. `action` is the page that takes it without script. */
export function useIslandForm<Result = unknown>(sendTo: string, options: FormOptions): FormState<Result> {
  const [sending, setSending] = useState<Omit<Sender<Result>, "send">>({ state: "idle", answer: undefined });

  async function send(values: FormData): Promise<void> {
    setSending({ ...sending, state: "submitting" });
    setSending({ state: "idle", answer: await postForJson(sendTo, values) });
  }
  return useFormWith({ ...sending, send, isInIsland: true }, options);
}
