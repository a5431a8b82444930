type Language = "de" | "en";

/** An answer of the API that is no success. Its message is in the editor's language. */
export class ApiFailure extends Error {
  /** 0 when no answer came. */
  readonly status: number;
  readonly fields: Record<string, string>;

  constructor(status: number, body: unknown, language: Language) {
    const { message, fields = {} } = (body ?? {}) as { message?: string; fields?: Record<string, string> };
    const general = {
      de: "Ein Fehler ist passiert bitte versuchen Sie es erneut",
      en: "Something went wrong. Please try again.",
    };
    super(Object.values(fields).join(" ") || message || general[language]);
    this.status = status;
    this.fields = fields;
  }
}

/** A body that is no form is sent as JSON. */
export async function callApi<Answer>(
  language: Language,
  method: string,
  path: string,
  body?: object,
): Promise<Answer> {
  const isJson = body && !(body instanceof FormData);
  const response = await fetch(`/api/${path}`, {
    method,
    headers: { "x-message-language": language, ...(isJson && { "content-type": "application/json" }) },
    body: isJson ? JSON.stringify(body) : body,
  }).catch(() => undefined);
  const answer: unknown = await response?.json().catch(() => undefined);
  if (!response?.ok || answer === undefined) throw new ApiFailure(response?.status ?? 0, answer, language);
  return answer as Answer;
}

export interface MediaEntry {
  id: string;
  link: string;
  fileName: string;
  alt: string;
  width: number;
  height: number;
}

/** `fetch` cannot tell how far an upload has got. */
export function uploadMedia(
  language: Language,
  file: File,
  options: Record<string, string>,
  onProgress: (share: number) => void,
): Promise<MediaEntry> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", `/api/media?${new URLSearchParams({ ...options, name: file.name })}`);
    request.setRequestHeader("x-message-language", language);
    request.responseType = "json";
    request.upload.addEventListener("progress", ({ loaded, total }) => onProgress(loaded / total));
    request.addEventListener("loadend", () =>
      request.status === 201
        ? resolve(request.response as MediaEntry)
        : reject(new ApiFailure(request.status, request.response, language)),
    );
    request.send(file);
  });
}
