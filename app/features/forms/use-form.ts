import { useActionData, useFetcher } from "react-router";
import type { Outcome } from "#app/routing/outcome.ts";
import { type FormOptions, type FormState, useFormWith } from "./form-state.ts";

/** A form on a hydrated page. After it is sent, the router loads the page's data again. */
export function useForm<Result = unknown>(options: FormOptions = {}): FormState<Result> {
  const { state, data, submit } = useFetcher();
  const posted = useActionData<Outcome>() as Outcome<Result> | undefined;
  const send = (values: FormData, { enctype }: HTMLFormElement) =>
    submit(values, {
      method: "post",
      action: options.action,
      encType: enctype as "multipart/form-data",
      preventScrollReset: true,
    });
  return useFormWith({ state, answer: data as Outcome<Result> | undefined, posted, send }, options);
}
