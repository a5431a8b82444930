import { eq } from "drizzle-orm";
import { escapeHtml } from "../../domain/html.ts";
import { languageOf, languageTag, marketOf, type Language, type Locale } from "../../domain/locales.ts";
import type { BrandView } from "../../domain/view/core.ts";
import { readSnapshot } from "../../platform/content/snapshots.ts";
import { atomically, database, type Statement } from "../../platform/database.ts";
import { logFailure } from "../../platform/log.ts";
import { deliver, enqueue } from "../../platform/outbox.ts";
import { staff } from "../../platform/schema/accounts.ts";
import { outbox } from "../../platform/schema/correspondence.ts";
import { siteLink, type Call } from "../call.ts";
import de from "./wording/de.json" with { type: "json" };
import en from "./wording/en.json" with { type: "json" };
import fr from "./wording/fr.json" with { type: "json" };
import it from "./wording/it.json" with { type: "json" };
import sv from "./wording/sv.json" with { type: "json" };

const WORDING: Record<Language, typeof de> = { de, en, it, fr, sv };

export const wordingFor = (locale: Locale): typeof de => WORDING[languageOf(locale)];

/** No letter holds anything that a visitor typed, not even a name: nobody can use the site to send a message of their own. */
export interface Letter {
  kind: keyof typeof de.mails;
  to: string;
  locale: Locale;
  /** Where its button leads, after the locale. */
  path: string;
  /** A further paragraph, written by staff. */
  note?: string;
  /** Letters with the same cause are sent once. */
  cause?: string;
  headers?: Record<string, string>;
}

function htmlOf(
  { name, colours }: Pick<BrandView, "name" | "colours">,
  locale: Locale,
  paragraphs: string[],
  button: string,
  link: string,
  foot: string,
): string {
  const serif = "font-family:Georgia,serif";
  return `<!doctype html><html lang="${languageTag(locale)}"><body style="margin:0;padding:32px 16px;background:${colours.tint};color:${colours.ink};font:17px/1.55 Helvetica,Arial,sans-serif">
<div style="max-width:520px;margin:auto;padding:32px;background:${colours.paper}">
<p style="${serif};font-size:26px;margin:0 0 24px;color:${colours.leaf}">${escapeHtml(name)}</p>
${paragraphs.map((paragraph) => `<p>${escapeHtml(paragraph)}</p>`).join("\n")}
<p style="margin:28px 0"><a href="${escapeHtml(link)}" style="display:inline-block;padding:12px 22px;background:${colours.leaf};color:${colours.paper};text-decoration:none">${escapeHtml(button)}</a></p>
<p style="font-size:13px;margin:0">${escapeHtml(foot)}</p>
</div></body></html>`;
}

/** The statements that put letters in the outbox, for the batch of the record that causes them. */
export async function post(call: Call, ...letters: Letter[]): Promise<Statement[]> {
  if (letters.length === 0) return [];
  const { content } = await readSnapshot(call.env, ["brand", "market"]);
  const brand = content.setting("brand");
  return letters.map(({ kind, to, locale, path, note, cause, headers = {} }) => {
    const { greeting, mails } = wordingFor(locale);
    const { subject, text, button } = mails[kind];
    const { name, street, place } = content.setting("market", marketOf(locale)).company;
    const foot = [name || brand.name, street, place].filter(Boolean).join(" · ");
    const link = siteLink(call, `/${locale}${path && `/${path}`}`);
    const paragraphs = [greeting, ...text.split("\n"), ...(note ? [note] : [])];
    return enqueue(call.env, {
      cause: cause ?? null,
      recipient: to,
      sender: { name: brand.name.replace(/[\p{Cc}"<>]/gu, " "), email: brand.sender },
      subject,
      text: [...paragraphs, `${button}: ${link}`, foot].join("\n\n"),
      html: htmlOf(brand, locale, paragraphs, button, link, foot),
      headers,
    });
  });
}

/** Tells the market's staff address, or the admins if it has none. A notice holds a link and nothing about the person. */
export async function notifyStaff(call: Call, notice: Pick<Letter, "kind" | "locale" | "path">): Promise<Statement[]> {
  const { content } = await readSnapshot(call.env, ["market"]);
  const { staffEmail } = content.setting("market", marketOf(notice.locale));
  const team = staffEmail ? [] : await database(call.env).select().from(staff).where(eq(staff.disabled, false));
  const recipients = staffEmail
    ? [staffEmail]
    : team.filter(({ roles }) => roles.includes("Admin")).map(({ email }) => email);
  return post(call, ...recipients.map((to) => ({ ...notice, to })));
}

/** Stores a record together with its letters, and sends them without making anyone wait. */
export async function storeAndSend(call: Call, statements: Statement[]): Promise<void> {
  await atomically(call.env, statements);
  call.waitUntil(deliver(call.env).catch((error: unknown) => logFailure("sending mail", error)));
}

export async function wasPosted({ env }: Call, cause: string): Promise<boolean> {
  return (await database(env).$count(outbox, eq(outbox.cause, cause))) > 0;
}

/** Once someone has acted on a letter, the same request again is a new one. */
export function forgetCauses({ env }: Call, recipient: string): Statement {
  return database(env).update(outbox).set({ cause: null }).where(eq(outbox.recipient, recipient));
}
