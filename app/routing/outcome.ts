export interface Failure {
  ok: false;
  intent: string;
  /** 0 when no answer came. */
  status: number;
  /** In the page's language, as are the problems of the fields. */
  reason?: string | undefined;
  /** The reason is one for visitors too. Otherwise only staff forms show it. */
  isPublic?: boolean;
  fields: Record<string, string>;
  values: Record<string, string>;
}

/** The field in which a form names the release that its screen was showing. */
export const RELEASE_FIELD = "intoRelease";

/** The fields in which a form names the accounts, and the state of its subject, that it was shown for. */
export const ACCOUNTS_FIELD = "shownFor";
export const STATE_FIELD = "shownState";

interface Success<Result> {
  ok: true;
  intent: string;
  result: Result;
  /** What was meant to go live waits for its time or for approval. */
  waiting?: { text: string; href: string };
}

/** What every action answers. */
export type Outcome<Result = unknown> = Success<Result> | Failure;

export interface PageError {
  reason?: "holding";
  requestId?: string;
}
