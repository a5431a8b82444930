import { data, redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from "react-router";
import { routeFor } from "#domain/addresses/match.ts";
import { fillPath, inLocale, pathTo } from "#domain/addresses/paths.ts";
import { mapValues } from "#domain/collections.ts";
import { AppError, invalid } from "#domain/errors.ts";
import { SUBMISSION_FIELD } from "#domain/forms/submission.ts";
import { requirePermission, requireSameAccounts } from "#domain/permissions.ts";
import { REMEMBER_LOCALE } from "#domain/preferences.ts";
import { waitingNote } from "#domain/releases/release.ts";
import { pageContext, type PageContext } from "#worker/edge/context.ts";
import type { AppContext } from "#worker/services/context.ts";
import { readSite } from "#worker/services/site.ts";
import { ACCOUNTS_FIELD, type Failure, type Outcome, type PageError, RELEASE_FIELD, STATE_FIELD } from "./outcome.ts";

export interface PageRequest extends PageContext {
  /** The `:id` of the address. */
  id: string;
}

async function isHeld({ context, viewer, route }: PageContext): Promise<boolean> {
  const isForStaff = route.access !== undefined && !route.access.startsWith("professional:");
  return (
    !viewer.staff &&
    !context.shownRelease &&
    !isForStaff &&
    !route.openWhileHolding &&
    !(await readSite(context)).settings.live
  );
}

function pageOf({ context, params }: LoaderFunctionArgs): PageRequest {
  return { ...context.get(pageContext), id: params.id ?? "" };
}

/** Sends someone who has come through an outside login to give their name, and then back to this page. */
export function askGuestForName({ viewer, locale, ownPath, query }: PageRequest, search = searchOf(query)): void {
  const route = viewer.professional?.isGuest && routeFor("guestsName");
  if (!route) return;
  throw redirect(
    inLocale(locale, fillPath(route.path, { query: { return: inLocale(locale, ownPath) + search } })),
    303,
  );
}

/** For loaders alone. An action is refused where it stands, so that the typing stays. */
function askStaffForTwoFactor({ viewer, route, locale }: PageRequest): void {
  if (viewer.staff?.lacksTwoFactor && route.name.startsWith("office/") && route.name !== "office/account")
    throw redirect(pathTo("office/account", locale), 303);
}

/** Every loader and action passes through here, since `?_routes=` can skip any parent. The services check again. */
async function admit(page: PageRequest): Promise<void> {
  if (await isHeld(page)) throw data({ reason: "holding" } satisfies PageError, 503);
  if (page.route.access === "professional:self") askGuestForName(page);
  if (page.route.access) requirePermission(page.viewer, page.route.access);
}

/** A page's query with its `?`, less the router's and the switcher's own parameters. */
export function searchOf(query: URLSearchParams): string {
  const search = new URLSearchParams([...query].filter(([name]) => name !== "_routes" && name !== REMEMBER_LOCALE));
  return search.size > 0 ? `?${search}` : "";
}

function loginRedirect({ locale, ownPath, query, route }: PageRequest): Response {
  const here = inLocale(locale, ownPath) + searchOf(query);
  const login = route.access?.startsWith("professional:") ? "accounts/professional-login" : "accounts/staff-login";
  return redirect(pathTo(login, locale, { query: { return: here } }));
}

/** A loader. An error becomes the login or an error page, with its status settled before anything streams. */
export function load<Loaded>(
  loader: (page: PageRequest) => Loaded | Promise<Loaded>,
): (args: LoaderFunctionArgs) => Promise<Loaded> {
  return async (args) => {
    const page = pageOf(args);
    try {
      askStaffForTwoFactor(page);
      await admit(page);
      return await loader(page);
    } catch (thrown) {
      const error = page.explainFailure(thrown);
      if (!(error instanceof Error)) throw error;
      const status = error instanceof AppError ? error.status : 500;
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
  const form = await request.formData().catch(() => Promise.reject(invalid({ body: "errors.notAForm" })));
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

/** By request: how its action has failed. */
export const refusals = new WeakMap<AppContext, Failure>();

/** An action. Whatever goes wrong comes back as a failure that the form shows, so that no typing is lost. */
export function act<Result>(
  action: (page: PageRequest, submission: Submission) => Promise<Result>,
): (args: ActionFunctionArgs) => Promise<Outcome<Exclude<Result, Response>>> {
  return async (args) => {
    const page = pageOf(args);
    let submission: Submission | undefined;
    try {
      submission = await readSubmission(args.request);
      requireSameAccounts(page.viewer, submission.text(ACCOUNTS_FIELD));
      await admit(page);
      const context = {
        ...page.context,
        release: submission.text(RELEASE_FIELD) || undefined,
        submission: submission.text(SUBMISSION_FIELD),
        shownState: submission.text(STATE_FIELD),
      };
      const result = await action({ ...page, context }, submission);
      if (result instanceof Response) throw result;
      const { waiting } = context.receipt;
      const note = waiting && {
        text: page.t(waitingNote(waiting)),
        href: pathTo("office/release", page.locale, { id: waiting.id }),
      };
      return {
        ok: true,
        intent: submission.intent,
        result: result as Exclude<Result, Response>,
        ...(note && { waiting: note }),
      };
    } catch (thrown) {
      const error = page.explainFailure(thrown);
      if (!(error instanceof Error)) throw error;
      const known = error instanceof AppError ? error : undefined;
      const status = known?.status ?? 500;
      if (status >= 500) page.reportFailure(error);
      if (known?.retryAfterSeconds) page.askToWait(known.retryAfterSeconds);
      const failure: Failure = {
        ok: false,
        intent: submission?.intent ?? "",
        status,
        reason: known && page.t(known.reason),
        // The `errors` are worded for staff.
        isPublic: typeof known?.reason === "string" && !known.reason.startsWith("errors."),
        fields: mapValues(known?.fields ?? {}, (problem) => page.t(problem)),
        values: typed(submission),
      };
      refusals.set(page.context, failure);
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
  if (!branch) throw invalid({ intent: "errors.unknownAction" });
  return Promise.resolve(branch()) as never;
}

export function attachment(name: string, type: string, body: string | ReadableStream): Response {
  return new Response(body, {
    headers: {
      "content-type": /^text\/|json$/.test(type) ? `${type}; charset=utf-8` : type,
      "content-disposition": `attachment; filename="${name}"`,
    },
  });
}

/** A form's field that holds JSON. */
export function parseJson(name: string, json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw invalid({ [name]: "errors.notJson" });
  }
}
