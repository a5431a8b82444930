import { type ComponentProps, type ReactNode, createContext, use, useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { ACCOUNTS_FIELD, type Failure, RELEASE_FIELD, STATE_FIELD } from "#app/routing/outcome.ts";
import { RootContext } from "#app/routing/root-data.ts";
import { ServedContext } from "#app/routing/served.ts";
import { LIMITS } from "#domain/limits.ts";
import type { FormState } from "./form-state.ts";
import { SignInAgain } from "./sign-in-again.tsx";

const FormContext = createContext<FormState | null>(null);

export function useFormState(): FormState {
  const form = use(FormContext);
  if (!form) throw new Error("A field needs a <Form> around it");
  return form;
}

/** What the site's script says if a sending fails and no page comes back. */
function FailureNotes({ failed, withFile }: { failed: string; withFile: boolean | undefined }) {
  const t = useT();
  const notes = {
    401: (
      <>
        {t("form.signIn")} <SignInAgain />
      </>
    ),
    429: t("form.tooMany"),
    ...(withFile && { 413: t("problems.proofSize") }),
    any: failed,
  };
  return Object.entries(notes).map(([status, note]) => (
    <template key={status} data-status={status}>
      <div className="note bad">{note}</div>
    </template>
  ));
}

interface Props extends Omit<ComponentProps<"form">, "action"> {
  of: FormState;
  /** What to say when sending fails. */
  failed?: ReactNode;
  /** For staff: says the service's own reason. */
  explains?: boolean;
  withFile?: boolean;
  /** The state of its subject that it shows. Its service refuses it once that has changed. */
  shownState?: string;
}

export function Form({
  of: form,
  failed,
  explains = false,
  withFile,
  shownState,
  className = "form",
  children,
  ...rest
}: Props) {
  const t = useT();
  const textOf = ({ status, reason, isPublic }: Failure) => {
    if (status === 401) return t("form.signIn");
    if (status === 429) return t("form.tooMany");
    return ((explains || isPublic) && reason) || (failed ?? t("form.failed"));
  };
  const { failure, problems } = form;
  const root = use(RootContext);
  const release = root?.staff?.release;
  // Loading the page's data again must not hand what is typed to whoever has signed in since.
  const [accounts] = useState(form.values[ACCOUNTS_FIELD]?.toString() ?? root?.accounts);
  const isWithoutReact = use(ServedContext)?.readingScripts !== undefined && !form.isInIsland;
  const waiting = !form.busy && form.done?.waiting;
  const marked = Object.values(problems);
  const isFieldFailure = Object.keys(failure?.fields ?? {}).length > 0;
  const isMissing = marked.some((problem) => problem === t("problems.required") || problem === t("problems.choose"));

  return (
    <FormContext value={form}>
      <form
        method="post"
        action={form.action}
        encType={withFile ? "multipart/form-data" : undefined}
        noValidate
        className={className}
        aria-busy={form.busy}
        data-form={form.intent}
        data-largest={withFile ? LIMITS.upload : undefined}
        {...form.props}
        {...rest}
      >
        <input type="hidden" name="intent" value={form.intent} />
        {release && <input type="hidden" name={RELEASE_FIELD} value={release.id} />}
        {accounts && <input type="hidden" name={ACCOUNTS_FIELD} value={accounts} />}
        {shownState && <input type="hidden" name={STATE_FIELD} value={shownState} />}
        {children}
        <div className="form-alert" role="alert">
          {waiting && (
            <a className="note" href={waiting.href}>
              {waiting.text}
            </a>
          )}
          {marked.length > 0 && (
            <p className="note bad">
              {explains ? [...new Set(marked)].join("\n") : isMissing ? t("form.mandatory") : t("form.check")}
            </p>
          )}
          {failure && !isFieldFailure && (
            <div className="note bad">
              {failed && typeof failed !== "string" ? failed : textOf(failure)}{" "}
              {failure.status === 401 && typeof failed !== "object" && <SignInAgain />}
            </div>
          )}
        </div>
        {isWithoutReact && (
          <FailureNotes withFile={withFile} failed={typeof failed === "string" ? failed : t("form.failed")} />
        )}
      </form>
    </FormContext>
  );
}

export function Submit({ children, className = "button", ...rest }: ComponentProps<"button">) {
  const t = useT();
  const { busy } = useFormState();
  return (
    <button
      className={className}
      aria-disabled={busy}
      data-sending={className === "button" ? t("form.sending") : undefined}
      {...rest}
    >
      {busy && className === "button" ? t("form.sending") : children}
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
