import { data, redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from "react-router";
import { demand } from "../../worker/domain/permissions.ts";
import { Refusal, invalid, said } from "../../worker/domain/refusal.ts";
import { pageContext, type PageContext } from "../../worker/edge/context.ts";
import type { Failure, Outcome, PageError } from "./outcome.ts";

export interface Page extends PageContext {
  /** The `:id` of the address. */
  id: string;
}

/** Staff must be able to get in while the holding page is up. */
const OPEN_WHILE_HOLDING = ["login", "admin-login", "register/:id", "reset-password/:id"];

async function isHeld({ services, viewer, rule }: PageContext): Promise<boolean> {
  const isExempt = viewer.staff ?? (rule.access !== undefined && !rule.access.startsWith("professional:"));
  return !isExempt && !OPEN_WHILE_HOLDING.includes(rule.path) && !(await services.site.core()).site.live;
}

function pageOf({ context, params }: LoaderFunctionArgs): Page {
  return { ...context.get(pageContext), id: params.id ?? "" };
}

/** Every loader and action passes through here, since `?_routes=` can skip any parent. The services check again. */
async function admit(page: Page): Promise<void> {
  if (await isHeld(page)) throw data({ reason: "holding" } satisfies PageError, 503);
  if (page.rule.access) demand(page.viewer, page.rule.access);
}

function loginRedirect({ locale, path, query, rule }: Page): Response {
  const search = new URLSearchParams([...query].filter(([name]) => name !== "_routes"));
  const here = `/${locale}/${path}${search.size > 0 ? `?${search}` : ""}`;
  const login = rule.access?.startsWith("professional:") ? "expert-login" : "admin-login";
  return redirect(`/${locale}/${login}?${new URLSearchParams({ return: here })}`);
}

/** A loader. A refusal becomes the login or an error page, with its status settled before anything streams. */
export function load<Loaded>(
  loader: (page: Page) => Loaded | Promise<Loaded>,
): (args: LoaderFunctionArgs) => Promise<Loaded> {
  return async (args) => {
    const page = pageOf(args);
    try {
      await admit(page);
      return await loader(page);
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      const status = error instanceof Refusal ? error.status : 500;
      if (status === 401) throw loginRedirect(page);
      if (status >= 500) page.reportFailure(error);
      throw data((status >= 500 ? { requestId: page.requestId } : {}) satisfies PageError, status);
    }
  };
}

export interface Submission {
  intent: string;
  /** The last value of each field, as a form schema takes them. */
  values: Record<string, FormDataEntryValue>;
  text: (name: string) => string;
  all: (name: string) => string[];
}

async function readSubmission(request: Request): Promise<Submission> {
  const form = await request
    .formData()
    .catch(() => Promise.reject(invalid({ body: said("Das ist kein Formular.", "This is no form.") })));
  const all = (name: string) => form.getAll(name).filter((value) => typeof value === "string");
  const text = (name: string) => all(name).at(-1) ?? "";
  return { intent: text("intent"), values: Object.fromEntries(form), text, all };
}

/** What was typed comes back for a form without script. Passwords never do. */
function typed(submission: Submission | undefined): Failure["values"] {
  const entries = Object.entries(submission?.values ?? {});
  return Object.fromEntries(
    entries.filter(
      (entry): entry is [string, string] => typeof entry[1] === "string" && !/password|^data$/i.test(entry[0]),
    ),
  );
}

/** An action. Whatever goes wrong comes back as a failure that the form shows, so that no typing is lost. */
export function act<Result>(
  action: (page: Page, submission: Submission) => Promise<Result>,
): (args: ActionFunctionArgs) => Promise<Outcome<Exclude<Result, Response>>> {
  return async (args) => {
    const page = pageOf(args);
    let submission: Submission | undefined;
    try {
      submission = await readSubmission(args.request);
      await admit(page);
      const result = await action(page, submission);
      if (result instanceof Response) throw result;
      return { ok: true, intent: submission.intent, result: result as Exclude<Result, Response> };
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      const refusal = error instanceof Refusal ? error : undefined;
      const status = refusal?.status ?? 500;
      if (status >= 500) page.reportFailure(error);
      if (refusal?.retryAfterSeconds) page.askToWait(refusal.retryAfterSeconds);
      const failure: Failure = {
        ok: false,
        intent: submission?.intent ?? "",
        status,
        reason: refusal?.said,
        fields: refusal?.fields ?? {},
        values: typed(submission),
      };
      return data(failure, status) as unknown as Failure;
    }
  };
}

/** Picks an action's branch by the form's `intent`. */
export function byIntent<Branches extends Record<string, () => unknown>>(
  intent: string,
  branches: Branches,
): Promise<Awaited<ReturnType<Branches[keyof Branches]>>> {
  const branch = Object.hasOwn(branches, intent) ? branches[intent] : undefined;
  if (!branch) throw invalid({ intent: said("Unbekannte Aktion.", "Unknown action.") });
  return Promise.resolve(branch()) as never;
}

export function attachment(name: string, type: string, body: string): Response {
  return new Response(body, {
    headers: { "content-type": `${type}; charset=utf-8`, "content-disposition": `attachment; filename="${name}"` },
  });
}
