import type { ErrorHandler } from "hono";
import { html } from "hono/html";
import { AppError, errorInWords } from "#domain/errors.ts";
import { DEFAULT_LOCALE, mainLocaleOf } from "#domain/locales.ts";
import { STAFF_LANGUAGES } from "#domain/messages.ts";
import { translatorFor } from "#messages/index.ts";
import { explainFailure } from "../platform/database.ts";
import { logFailedRequest } from "../platform/log.ts";
import type { HonoEnv } from "./context.ts";

/** For failures outside React: JSON for the API and the router, and a bare page for a browser. */
export const answerFailure: ErrorHandler<HonoEnv> = (thrown, c) => {
  const error = explainFailure(thrown);
  const id = c.get("requestId");
  const known = error instanceof AppError ? error : undefined;
  const status = known?.status ?? 500;
  if (status >= 500) logFailedRequest(id, error);
  if (known?.retryAfterSeconds) c.header("retry-after", String(known.retryAfterSeconds));

  const reason = known?.reason ?? "errors.internal";
  if (!c.req.path.startsWith("/api/") && c.req.header("accept")?.includes("text/html")) {
    const page = html`<!doctype html>
      <html lang="de">
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <title>${status}</title>
        <body style="font: 1.2rem/1.6 Georgia, serif; max-width: 36rem; margin: 20vh auto; padding: 1rem">
          <h1>${translatorFor(DEFAULT_LOCALE)(reason)}</h1>
          <p lang="en">${translatorFor("en-EN")(reason)}</p>
          <p><small>${id}</small></p>
        </body>
      </html>`;
    return c.html(page, status);
  }

  if (status === 401) c.header("www-authenticate", "Bearer");
  const language = STAFF_LANGUAGES.find((one) => one === c.req.header("x-message-language")) ?? "en";
  const t = translatorFor(mainLocaleOf(language));
  const { message, fields } = known ? errorInWords(known, t) : { message: t(reason), fields: {} };
  return c.json(
    { code: known?.code ?? "internal", message, ...(Object.keys(fields).length > 0 && { fields }) },
    status,
  );
};
