import { useState } from "react";
import { useActionData, useFetcher } from "react-router";
import type { Outcome } from "#app/routing/outcome.ts";
import { type FormOptions, type FormState, useFormWith } from "./form-state.ts";

/** A page's form. For staff the router sends it and loads the page's data again. For others `sending.ts` does. */
export function useForm<Result = unknown>(options: FormOptions = {}): FormState<Result> {
  const { state, data, submit } = useFetcher();
  const posted = useActionData<Outcome>() as Outcome<Result> | undefined;
  // An action that redirects gives no answer, and the fetcher then still holds the one before.
  const [earlier, setEarlier] = useState<unknown>();
  function send(values: FormData, { enctype }: HTMLFormElement): Promise<void> {
    setEarlier(data);
    return submit(values, {
      method: "post",
      action: options.action,
      encType: enctype as "multipart/form-data",
      // A preview is another page, which opens at its top.
      preventScrollReset: values.get("step") !== "preview",
    });
  }
  const answer = state === "idle" && data === earlier ? undefined : (data as Outcome<Result> | undefined);
  return useFormWith({ state, answer, posted, send }, options);
}
