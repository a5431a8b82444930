/** What staff read, in the back office's two languages. The API answers with the English. */
export interface Said {
  de: string;
  en: string;
  /** Set where visitors see it too: names the interface message in their own language. */
  key?: string;
}

export const said = (de: string, en: string): Said => ({ de, en });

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

export type RefusalCode = keyof typeof STATUS;

interface Particulars {
  /** Problems by the dotted path of their field. */
  fields?: Record<string, Said>;
  retryAfterSeconds?: number;
  cause?: unknown;
}

/** The one way in which a service says no. Pages and the API each turn it into their kind of answer. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly status: (typeof STATUS)[RefusalCode];
  readonly said: Said;
  readonly fields: Record<string, Said>;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: RefusalCode, reason: Said, { fields = {}, retryAfterSeconds, cause }: Particulars = {}) {
    super(reason.en, { cause });
    this.code = code;
    this.status = STATUS[code];
    this.said = reason;
    this.fields = fields;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

export function invalid(fields: Record<string, Said>): Refusal {
  const reason = said(
    "Bitte prüfen Sie die markierten Felder.",
    `Please check: ${Object.keys(fields).slice(0, 10).join(", ")}.`,
  );
  return new Refusal("invalid", reason, { fields });
}

export function notFound(): Refusal {
  return new Refusal("not_found", said("Das gibt es nicht.", "There is no such thing."));
}

export function found<Value>(value: Value | null | undefined): Value {
  if (value === undefined || value === null) throw notFound();
  return value;
}

export function unavailable(cause: unknown): Refusal {
  const reason = said(
    "Der Speicher antwortet gerade nicht. Bitte versuchen Sie es gleich noch einmal.",
    "Storage is not answering. Please try again in a moment.",
  );
  return new Refusal("unavailable", reason, { cause, retryAfterSeconds: 5 });
}

export function tooManyRequests(retryAfterSeconds: number): Refusal {
  const reason = said("Zu viele Versuche. Bitte warten Sie ein wenig.", "Too many attempts. Please wait a while.");
  return new Refusal("too_many_requests", reason, { retryAfterSeconds });
}
