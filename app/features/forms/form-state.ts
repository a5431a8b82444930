import { useEffect, useRef, useState, type SyntheticEvent } from "react";
import type { ZodMiniType } from "zod/mini";
import { useT } from "#app/routing/messages.tsx";
import type { Failure, Outcome } from "#app/routing/outcome.ts";
import { SUBMISSION_FIELD } from "#domain/forms/submission.ts";
import type { MessageId } from "#domain/messages.ts";

export interface FormOptions {
  /** Tells a page's forms apart. */
  intent?: string;
  /** The schema that the Worker checks too. It loads on first use, and the form works without it. */
  schema?: () => Promise<ZodMiniType>;
  /** Another page's action. */
  action?: string;
  defaults?: Record<string, string | boolean | undefined>;
  /** Marks only the first wrong field. */
  stopAtFirst?: boolean;
}

/** By field name, in the page's language. */
type Problems = Record<string, string>;

/** How a form reaches its action: through the router, or from an island. */
export interface Sender<Result> {
  state: "idle" | "submitting" | "loading";
  answer: Outcome<Result> | undefined;
  /** The answer that came with the page, to a form that was posted without script. */
  posted?: Outcome<Result> | undefined;
  send: (values: FormData, form: HTMLFormElement) => Promise<void>;
  isInIsland?: true;
}

/** The one form mechanism: checked in the browser if it can be, and always in the Worker. */
export function useFormWith<Result>(
  { state, answer: sent, posted, send, isInIsland }: Sender<Result>,
  { intent = "", schema, action, defaults = {}, stopAtFirst }: FormOptions,
) {
  const t = useT();
  const element = useRef<HTMLFormElement>(null);
  const isChecking = useRef(false);
  const submission = useRef("");
  const [checked, setChecked] = useState<Problems>();
  const [edited, setEdited] = useState<string[]>([]);
  const [isTouched, setTouched] = useState(false);

  const answer = sent ?? (posted?.intent === intent && !action ? posted : undefined);
  const busy = state !== "idle";
  const failure: Failure | undefined = answer?.ok === false && !busy && !checked ? answer : undefined;
  const marked = checked ?? failure?.fields;

  useEffect(() => {
    if (marked) element.current?.querySelector<HTMLElement>("[aria-invalid=true], [data-invalid] input")?.focus();
  }, [marked]);

  async function check(values: FormData): Promise<Problems | undefined> {
    const loaded = await schema?.().catch(() => undefined);
    const issues = loaded?.safeParse(Object.fromEntries(values)).error?.issues.slice(0, stopAtFirst ? 1 : undefined);
    return (
      issues &&
      Object.fromEntries(
        issues
          .toReversed()
          .map(({ path, message }) => [
            String(path[0]),
            t(message.startsWith("problems.") ? (message as MessageId) : "form.check"),
          ]),
      )
    );
  }

  async function submit(event: SyntheticEvent<HTMLFormElement, SubmitEvent>): Promise<void> {
    event.preventDefault();
    if (busy || isChecking.current) return;
    const {
      currentTarget: form,
      nativeEvent: { submitter },
    } = event;
    const values = new FormData(form, submitter);
    isChecking.current = true;
    const problems = submitter?.hasAttribute("formnovalidate") ? undefined : await check(values);
    isChecking.current = false;
    setChecked(problems);
    setEdited([]);
    setTouched(problems !== undefined);
    if (problems) return;
    // After a failure the same id goes again, since the answer may be all that was lost.
    if (sent?.ok !== false) submission.current = crypto.randomUUID();
    values.set(SUBMISSION_FIELD, submission.current);
    await send(values, form);
  }

  return {
    intent,
    action,
    busy,
    isInIsland,
    failure,
    /** Something was typed that has not been sent. */
    isTouched,
    done: answer?.ok && !checked && state !== "submitting" ? answer : undefined,
    problems: Object.fromEntries(Object.entries(marked ?? {}).filter(([name]) => !edited.includes(name))),
    /** What a field starts with: after an error without script, what was typed. */
    values: posted?.ok === false && posted.intent === intent ? posted.values : defaults,
    props: {
      ref: element,
      onSubmit: (event: SyntheticEvent<HTMLFormElement, SubmitEvent>) => void submit(event),
      onFocus: () => void schema?.().catch(() => {}),
      onInput: ({ target }: SyntheticEvent) => {
        const { name } = target as HTMLInputElement;
        setTouched(true);
        if (marked?.[name] && !edited.includes(name)) setEdited([...edited, name]);
      },
    },
  };
}

export type FormState<Result = unknown> = ReturnType<typeof useFormWith<Result>>;
