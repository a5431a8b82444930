import type { Translator } from "#domain/messages.ts";
import type { Waiting } from "#domain/releases/release.ts";
import type { MediaEntry } from "#worker/services/media/library.ts";
import { scaledCopy } from "./scaling.ts";

/** An answer of the API that is no success. Its message is in the editor's language. */
export class ApiError extends Error {
  /** 0 when no answer came. */
  readonly status: number;
  readonly fields: Record<string, string>;

  constructor(status: number, body: unknown, t: Translator) {
    const { message, fields = {} } = (body ?? {}) as { message?: string; fields?: Record<string, string> };

    super(Object.values(fields).join(" ") || message || t("editing.failed"));
    this.status = status;
    this.fields = fields;
  }
}

/** What a write answers besides, if it waits although it was meant to go live. */
export interface Receipt {
  waiting?: Waiting;
}

/** Who the page was made for. */
export const shownAccounts = (): string => document.documentElement.dataset.accounts ?? "";

/** A body that is no form is sent as JSON. */
export async function callApi<Answer>(t: Translator, method: string, path: string, body?: object): Promise<Answer> {
  const isJson = body && !(body instanceof FormData);
  const response = await fetch(`/api/${path}`, {
    method,
    headers: {
      "x-message-language": t.language,
      "x-shown-for": shownAccounts(),
      ...(isJson && { "content-type": "application/json" }),
    },
    body: isJson ? JSON.stringify(body) : body,
  }).catch(() => undefined);
  const answer: unknown = await response?.json().catch(() => undefined);
  if (!response?.ok || answer === undefined) throw new ApiError(response?.status ?? 0, answer, t);
  return answer as Answer;
}

/** `fetch` cannot tell how far an upload has got. */
export async function uploadMedia(
  t: Translator,
  file: File,
  options: Record<string, string>,
  onProgress: (share: number) => void,
): Promise<MediaEntry & Receipt> {
  const scaled = await scaledCopy(file);
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(
      "POST",
      `/api/media?${new URLSearchParams({ ...options, name: file.name, ...(scaled && { scaled: String(scaled.size) }) })}`,
    );
    request.setRequestHeader("x-message-language", t.language);
    request.setRequestHeader("x-shown-for", shownAccounts());
    request.responseType = "json";
    request.upload.addEventListener("progress", ({ loaded, total }) => onProgress(loaded / total));
    request.addEventListener("loadend", () =>
      request.status === 201 || request.status === 202
        ? resolve(request.response as MediaEntry)
        : reject(new ApiError(request.status, request.response, t)),
    );
    request.send(scaled ? new Blob([scaled, file]) : file);
  });
}
