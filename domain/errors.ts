import { mapValues } from "./collections.ts";
import { idOf, type Message, msg, type Translator } from "./messages.ts";

const STATUS = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  unsupported_type: 415,
  too_many_requests: 429,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof STATUS;

interface ErrorDetails {
  /** Problems by the dotted path of their field. */
  fields?: Record<string, Message>;
  retryAfterSeconds?: number;
  cause?: unknown;
}

/** The one way in which a service says no. Pages and the API each turn it into their kind of answer. */
export class AppError extends Error {
  readonly code: ErrorCode;
  readonly status: (typeof STATUS)[ErrorCode];
  /** What to tell the person. */
  readonly reason: Message;
  readonly fields: Record<string, Message>;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: ErrorCode, reason: Message, { fields = {}, retryAfterSeconds, cause }: ErrorDetails = {}) {
    super(idOf(reason), { cause });
    this.code = code;
    this.status = STATUS[code];
    this.reason = reason;
    this.fields = fields;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

export function invalid(fields: Record<string, Message>): AppError {
  return new AppError("invalid", "errors.checkFields", { fields });
}

export function notFound(): AppError {
  return new AppError("not_found", "errors.notFound");
}

export function found<Value>(value: Value | null | undefined): Value {
  if (value === undefined || value === null) throw notFound();
  return value;
}

export function unavailable(cause: unknown): AppError {
  return new AppError("unavailable", "errors.storageDown", { cause, retryAfterSeconds: 5 });
}

export function tooManyRequests(retryAfterSeconds: number): AppError {
  return new AppError("too_many_requests", "errors.tooManyAttempts", { retryAfterSeconds });
}

export const isConflict = (error: unknown): boolean => error instanceof AppError && error.code === "conflict";

/** An error in words, for a reader who has no form before them: a client of the API, or of the command. */
export function errorInWords(
  { reason, fields }: AppError,
  t: Translator,
): { message: string; fields: Record<string, string> } {
  const named = msg("errors.checkNamedFields", { fields: Object.keys(fields).slice(0, 10).join(", ") });
  return {
    message: t(reason === "errors.checkFields" ? named : reason),
    fields: mapValues(fields, (problem) => t(problem)),
  };
}
