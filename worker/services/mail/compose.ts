import { eq } from "drizzle-orm";
import { inLocale } from "#domain/addresses/paths.ts";
import { mergeTables } from "#domain/collections.ts";
import { escapeHtml } from "#domain/html.ts";
import { DEFAULT_LOCALE, type Locale, languageTag, marketOf } from "#domain/locales.ts";
import type { MessageId } from "#domain/messages.ts";
import { respell } from "#domain/spelling.ts";
import type { BrandView } from "#domain/view/site.ts";
import { translatorFor } from "#messages/index.ts";
import ownLayout from "#site/theme/mail-layout.ts";
import { fromServers } from "#worker/module/loading.ts";
import type { ModuleServer } from "#worker/module/server.ts";
import { database, type Statement } from "#worker/platform/database.ts";
import { enqueue, PRIORITY } from "#worker/platform/outbox.ts";
import type { OutboxEntry } from "#worker/platform/outbox.ts";
import { outbox } from "#worker/platform/schema/correspondence.ts";
import { activeStaff, withRole } from "../accounts/team.ts";
import { siteLink, type AppContext } from "../context.ts";
import { readSettings } from "../settings.ts";

/** Each kind of mail has a subject, a text and a button in the catalogues. */
type KindOf<Id> = Id extends `mail.${infer Kind}.subject` ? Kind : never;

/** No mail holds anything that a visitor typed, not even a name: nobody can use the site to send a message of their own. */
export interface Mail {
  kind: KindOf<MessageId>;
  to: string;
  locale: Locale;
  /** Where its button leads, as a `routePath`. */
  path: string;
  /** Further paragraphs, one a line, written by staff. */
  note?: string;
  /** A whole letter, written by staff. It takes the place of the greeting and the usual text. */
  letter?: string;
  replyTo?: string;
  /** What follows the subject, written by staff. */
  topic?: string;
  /** Mails with the same cause are sent once. */
  cause?: string;
  headers?: Record<string, string>;
  /** An iCalendar file. */
  calendar?: string;
}

export interface MailTraits {
  priority?: keyof typeof PRIORITY;
  /** The admins hear at once if it is refused. */
  isVital?: true;
}

const OWN_TRAITS: ModuleServer["mails"] = {
  resetPassword: { priority: "urgent" },
  cronStopped: { priority: "urgent" },
  mailFails: { priority: "urgent" },
};

export interface MailParts {
  brand: Pick<BrandView, "name" | "colours">;
  locale: Locale;
  /** All of these are plain text, which a layout must escape. */
  paragraphs: string[];
  button: string;
  link: string;
  foot: string;
}

/** The default export of a project's `theme/mail-layout.ts`. `original` is the whole mail in our layout. */
export type MailLayout = (parts: MailParts, original: string) => string;

const inLayout = (parts: MailParts) => (ownLayout as MailLayout | undefined)?.(parts, htmlOf(parts)) ?? htmlOf(parts);

function htmlOf({ brand: { name, colours }, locale, paragraphs, button, link, foot }: MailParts): string {
  const serif = "font-family:Georgia,serif";
  return `<!doctype html><html lang="${languageTag(locale)}"><body style="margin:0;padding:32px 16px;background:${colours.tint};color:${colours.ink};font:17px/1.55 Helvetica,Arial,sans-serif">
<div style="max-width:520px;margin:auto;padding:32px;background:${colours.paper}">
<p style="${serif};font-size:26px;margin:0 0 24px;color:${colours.leaf}">${escapeHtml(name)}</p>
${paragraphs.map((paragraph) => `<p>${escapeHtml(paragraph)}</p>`).join("\n")}
<p style="margin:28px 0"><a href="${escapeHtml(link)}" style="display:inline-block;padding:12px 22px;background:${colours.leaf};color:${colours.paper};text-decoration:none">${escapeHtml(button)}</a></p>
<p style="font-size:13px;margin:0">${escapeHtml(foot)}</p>
</div></body></html>`;
}

export async function composeMails(context: AppContext, mails: readonly Mail[]): Promise<OutboxEntry[]> {
  if (mails.length === 0) return [];
  const content = await readSettings(context);
  const brand = content.setting("brand");
  const traits = mergeTables([OWN_TRAITS, ...(await fromServers("mails"))]);
  return mails.map(({ kind, to, locale, path, note, letter, replyTo, topic, cause, calendar, headers = {} }) => {
    const t = translatorFor(locale);
    const button = t(`mail.${kind}.button`);
    const { name, street, place } = content.setting("market", marketOf(locale)).company;
    const foot = respell([name || brand.name, street, place].filter(Boolean).join(" · "), locale);
    const link = siteLink(context, inLocale(locale, path));
    const lines = (text = "") => (text ? respell(text, locale).split(/\s*\n\s*/) : []);
    const paragraphs = letter
      ? lines(letter)
      : [t("mail.greeting"), ...t(`mail.${kind}.text`).split("\n"), ...lines(note)];
    return {
      cause: cause ?? null,
      priority: PRIORITY[traits[kind]?.priority ?? "normal"],
      isVital: traits[kind]?.isVital ?? false,
      recipient: to,
      sender: { name: brand.name.replace(/[\p{Cc}"<>]/gu, " "), email: brand.sender },
      subject: t(`mail.${kind}.subject`) + (topic ? `: ${topic.replace(/\p{Cc}/gu, " ")}` : ""),
      text: [...paragraphs, `${button}: ${link}`, foot].join("\n\n"),
      html: inLayout({ brand: respell(brand, locale), locale, paragraphs, button, link, foot }),
      headers: { ...headers, ...(replyTo && { "Reply-To": replyTo }) },
      calendar: calendar ?? null,
    };
  });
}

/** The statements that put mails in the outbox, for the batch of the record that causes them. */
export async function queueMail(context: AppContext, ...mails: Mail[]): Promise<Statement[]> {
  return (await composeMails(context, mails)).map((mail) => enqueue(context.env, mail));
}

/** The settings, and the staff who may be mailed. A form starts this early, beside its first query. */
export const readMailSettings = (context: AppContext) =>
  Promise.all([readSettings(context), context.content.once("staff", () => activeStaff(context.env))]);

/** Tells the market's staff address, or the admins if it has none. A notice holds a link and nothing about the person. */
export async function notifyStaff(
  context: AppContext,
  notice: Pick<Mail, "kind" | "locale" | "path">,
): Promise<Statement[]> {
  const [content, team] = await readMailSettings(context);
  const { staffEmail } = content.setting("market", marketOf(notice.locale));
  const recipients = staffEmail ? [staffEmail] : withRole(team, "Admin");
  return queueMail(context, ...recipients.map((to) => ({ ...notice, to })));
}

/** Each admin hears of one `occasion` once. */
export async function notifyAdmins(
  context: AppContext,
  kind: Mail["kind"],
  occasion: string | number,
  path: string,
): Promise<Statement[]> {
  const admins = withRole(await activeStaff(context.env), "Admin");
  return queueMail(
    context,
    ...admins.map((to): Mail => ({ kind, to, locale: DEFAULT_LOCALE, path, cause: `alert ${kind} ${occasion} ${to}` })),
  );
}

export async function wasQueued({ env }: AppContext, cause: string): Promise<boolean> {
  return (await database(env).$count(outbox, eq(outbox.cause, cause))) > 0;
}

/** Once someone has acted on a mail, the same request again is a new one. */
export function forgetCauses({ env }: AppContext, recipient: string): Statement {
  return database(env).update(outbox).set({ cause: null }).where(eq(outbox.recipient, recipient));
}
