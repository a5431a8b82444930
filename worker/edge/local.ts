import { Hono } from "hono";
import { html } from "hono/html";
import { sentLocally } from "../services/mail/outbox.ts";
import type { HonoEnv } from "./context.ts";

/** The mail that a local run has sent. In a deployment the service answers 404. */
export const local = new Hono<HonoEnv>()
  .get("/mail.json", async (c) => c.json(await sentLocally(c.get("context"))))
  .get("/mail", async (c) => {
    const mails = (await sentLocally(c.get("context"))).map(
      (mail, index) =>
        html`<details ${index === 0 ? "open" : ""} style="border-top: 1px solid #ccc; padding: 0.5rem 0">
          <summary><b>${mail.subject}</b> · ${mail.to}</summary>
          <iframe
            title="${mail.subject}"
            sandbox="allow-top-navigation"
            loading="lazy"
            srcdoc="${`<base target="_top">${mail.html}`}"
            style="width: 100%; height: 28rem; border: 0"
          ></iframe>
          <pre style="white-space: pre-wrap">${mail.text}</pre>
        </details>`,
    );
    return c.html(
      html`<!doctype html>
        <html lang="en">
          <meta charset="utf-8" />
          <title>Sent mail</title>
          <body style="font-family: system-ui; max-width: 50rem; margin: 2rem auto">
            <h1>Sent mail</h1>
            ${mails.length > 0 ? mails : "Nothing yet."}
          </body>
        </html>`,
    );
  });
