import type { ErrorHandler } from "hono";
import { html } from "hono/html";
import { Refusal } from "../domain/refusal.ts";
import { explainFailure } from "../platform/database.ts";
import { describeError } from "../platform/log.ts";
import type { Edge } from "./context.ts";

/** For failures outside React: JSON for the API and the router, and a bare page for a browser. */
export const answerFailure: ErrorHandler<Edge> = (thrown, c) => {
  const error = explainFailure(thrown);
  const id = c.get("requestId");
  const refusal = error instanceof Refusal ? error : undefined;
  const status = refusal?.status ?? 500;
  if (status >= 500) console.error(JSON.stringify({ id, error: describeError(error) }));
  if (refusal?.retryAfterSeconds) c.header("retry-after", String(refusal.retryAfterSeconds));

  const { de, en } = refusal?.said ?? {
    de: "Ein Fehler ist passiert bitte versuchen Sie es erneut",
    en: "Something went wrong. Please try again.",
  };
  if (!c.req.path.startsWith("/api/") && c.req.header("accept")?.includes("text/html")) {
    const page = html`<!doctype html>
      <html lang="de">
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <title>${status}</title>
        <body style="font: 1.2rem/1.6 Georgia, serif; max-width: 36rem; margin: 20vh auto; padding: 1rem">
          <h1>${de}</h1>
          <p lang="en">${en}</p>
          <p><small>${id}</small></p>
        </body>
      </html>`;
    return c.html(page, status);
  }

  const language = c.req.header("x-message-language") === "de" ? "de" : "en";
  const fields = Object.entries(refusal?.fields ?? {}).map(([path, problem]) => [path, problem[language]] as const);
  return c.json(
    {
      code: refusal?.code ?? "internal",
      message: { de, en }[language],
      ...(fields.length > 0 && { fields: Object.fromEntries(fields) }),
    },
    status,
  );
};
