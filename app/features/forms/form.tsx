import { createContext, use, type ComponentProps, type ReactNode } from "react";
import { own } from "../../../worker/domain/collections.ts";
import type { Said } from "../../../worker/domain/refusal.ts";
import { useSay } from "../../i18n/say.ts";
import { useWords } from "../../i18n/words.ts";
import type { Failure } from "../../routing/outcome.ts";
import { SignInAgain } from "./sign-in-again.tsx";
import type { FormState } from "./use-form.ts";

const FormContext = createContext<FormState | null>(null);

export function useFormState(): FormState {
  const form = use(FormContext);
  if (!form) throw new Error("A field needs a <Form> around it");
  return form;
}

/** In the visitor's language where it is one of the forms' problems, and else in German or English. */
export function useProblemText(): (problem: Said) => string {
  const problems = useWords("problems");
  const say = useSay();
  return (problem) => own(problems, problem.key ?? "") ?? say(problem);
}

function useFailureText(failed: string | undefined, explains: boolean): (failure: Failure) => string {
  const words = useWords("form");
  const say = useSay();
  return ({ status, reason }) => {
    if (reason?.key === "linkGone") return `${words.linkGoneTitle}. ${words.linkGoneText}`;
    if (status === 401) return words.signIn;
    if (status === 429) return words.tooMany;
    return explains && reason ? say(reason) : (failed ?? words.failed);
  };
}

interface Props extends Omit<ComponentProps<"form">, "action"> {
  of: FormState;
  /** What to say when sending fails. */
  failed?: ReactNode;
  /** For staff: says the service's own reason. */
  explains?: boolean;
  withFile?: boolean;
}

export function Form({ of: form, failed, explains = false, withFile, className = "form", children, ...rest }: Props) {
  const words = useWords("form");
  const textOf = useFailureText(typeof failed === "string" ? failed : undefined, explains);
  const problemText = useProblemText();
  const { failure, problems } = form;
  const marked = Object.values(problems);
  const isFieldFailure = Object.keys(failure?.fields ?? {}).length > 0;
  const isMissing = marked.some(({ key }) => key === "required" || key === "choose");

  return (
    <FormContext value={form}>
      <form
        method="post"
        action={form.action}
        encType={withFile ? "multipart/form-data" : undefined}
        noValidate
        className={className}
        aria-busy={form.busy}
        {...form.props}
        {...rest}
      >
        <input type="hidden" name="intent" value={form.intent} />
        {children}
        <div className="form-alert" role="alert">
          {marked.length > 0 && (
            <p className="note bad">
              {explains ? [...new Set(marked.map(problemText))].join(" ") : isMissing ? words.mandatory : words.check}
            </p>
          )}
          {failure && !isFieldFailure && (
            <div className="note bad">
              {failed && typeof failed !== "string" ? failed : textOf(failure)}{" "}
              {failure.status === 401 && typeof failed !== "object" && <SignInAgain />}
            </div>
          )}
        </div>
      </form>
    </FormContext>
  );
}

export function Submit({ children, className = "button", ...rest }: ComponentProps<"button">) {
  const { busy } = useFormState();
  const { sending } = useWords("form");
  return (
    <button className={className} aria-disabled={busy} {...rest}>
      {busy && className === "button" ? sending : children}
    </button>
  );
}

/** People neither see nor reach this field. A bot fills it. */
export function Honeypot() {
  return (
    <div className="unseen" aria-hidden="true">
      <input name="website" tabIndex={-1} autoComplete="off" aria-label="Website" />
    </div>
  );
}
