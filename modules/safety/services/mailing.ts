import { type SQL, sql } from "drizzle-orm";
import {
  AppError,
  durationOfMailing,
  found,
  type Item,
  languageOf,
  type Locale,
  LOCALES,
  localesOf,
  type Market,
  marketOf,
  MARKETS,
  requirePermission,
  routePath,
  translate,
  unique,
} from "offizin";
import {
  type AppContext,
  atomically,
  auditEntry,
  authorOf,
  cancelMailings,
  composeMails,
  COUNTRY,
  deliverInBackground,
  enqueueMailing,
  findItem,
  IS_UNSENT,
  isMailingOf,
  jsonList,
  type Mail,
  mailingName,
  NEVER,
  publishedData,
  readMailQuota,
  readSnapshot,
  requireThat,
  sendNow,
  translatorFor,
  unmailed,
} from "offizin/server";
import { Snapshot } from "offizin/view";
import { noticePackLabel } from "#modules/catalogue/exports.ts";
import { viewNotice } from "../domain/notices.ts";

/** A professional belongs to the market of their country. Where that is none of ours, to the one that they registered in. */
function audienceOf(mailed: readonly Locale[]): Map<Locale, SQL> {
  const groups = unique(mailed.map(marketOf)).flatMap((market) => {
    const locales = mailed.filter((locale) => marketOf(locale) === market);
    const isInMarket = sql`iif(${COUNTRY} in ${jsonList(MARKETS)}, ${COUNTRY} = ${market}, locale in ${jsonList(localesOf([market]))})`;
    const mailedIn = (own: Locale) => locales.find((one) => languageOf(one) === languageOf(own)) ?? locales[0];
    return locales.map((locale) => {
      const readers = jsonList(LOCALES.filter((own) => mailedIn(own) === locale));
      return [
        locale,
        sql`select email from professionals where state = 'approved' and ${isInMarket} and locale in ${readers}`,
      ] as const;
    });
  });
  return new Map(groups);
}

/** A mail's link must open, so a market is mailed in its active locales if it has any. */
function mailedLocales(markets: readonly Market[], active: readonly Locale[]): Locale[] {
  return markets.flatMap((market) => {
    const open = active.filter((locale) => marketOf(locale) === market);
    return open.length > 0 ? open : localesOf([market]);
  });
}

function mailOf(notice: Item<"safetyNotice">, locale: Locale, to: string): Mail {
  const t = translatorFor(locale);
  const { name, text, packs, batches } = viewNotice({ content: new Snapshot([]), locale, audience: "public" }, notice);
  const note = [
    name,
    packs.length > 0 && `${t("warnings.packs")}: ${packs.map((pack) => noticePackLabel(pack, t)).join(", ")}`,
    batches.length > 0 && `${t("warnings.batches")}: ${batches.join(", ")}`,
    text,
  ];
  const path = routePath("safety/notices", { hash: notice.id });
  return { kind: "safetyNotice", to, locale, path, topic: name, note: note.filter(Boolean).join("\n") };
}

async function readNotice({ env, viewer }: AppContext, id: string) {
  requirePermission(viewer, "safety:manage");
  const [stored, content] = await Promise.all([
    findItem(env, { type: "safetyNotice", id }),
    readSnapshot(env, ["site"]),
  ]);
  const item = found(stored);
  const data = publishedData(item) ?? item.data;
  const notice: Item<"safetyNotice"> = { type: "safetyNotice", id, revision: item.published ?? item.head, data };
  const locales = mailedLocales(data.markets, content.setting("site").activeLocales);
  return { notice, locales, isLive: item.published !== null, mailing: mailingName(id, notice.revision) };
}

/** Who would get the notice as it is published, and how far its mails have come. */
export async function progress(context: AppContext, id: string) {
  const { notice, locales, isLive, mailing } = await readNotice(context, id);
  const groups = [...audienceOf(locales)];
  const count = (rows: SQL) => sql`select count(*) as count from ${rows}`;
  const unsent = sql`outbox where ${IS_UNSENT} and ${isMailingOf(id)}`;
  const quota = await readMailQuota(context.env, Date.now());
  const results = await atomically(context.env, [
    count(sql`mailing_recipients where mailing = ${mailing}`),
    count(sql`outbox where ${IS_UNSENT} and mailing = ${mailing}`),
    count(sql`${unsent} and due_at < ${NEVER}`),
    count(sql`${unsent} and last_error is not null`),
    count(sql`(select distinct email from mailing_recipients where ${isMailingOf(id)} and mailing != ${mailing})`),
    ...groups.map(([, recipients]) => count(unmailed(mailing, recipients))),
  ]);
  const [queued = 0, unsentOfThis = 0, waiting = 0, failing = 0, earlier = 0, ...counts] = results.map(
    ({ results: [row] }) => (row as { count: number }).count,
  );
  return {
    name: translate(notice.data.name, context.locale),
    revision: notice.revision,
    isLive,
    queued,
    sent: queued - unsentOfThis,
    waiting,
    failing,
    earlier,
    /** Of what waits and of what is yet to be queued. */
    duration: durationOfMailing(
      counts.reduce((sum, one) => sum + one, waiting),
      quota,
    ),
    groups: groups.map(([locale], index) => ({
      locale,
      count: counts[index] ?? 0,
      note: mailOf(notice, locale, "").note,
    })),
  };
}

/** The notice, if it is live and as the sender has seen it. */
async function readToSend(context: AppContext, id: string, seen: number) {
  const { isLive, ...read } = await readNotice(context, id);
  if (!isLive || read.notice.revision !== seen) throw new AppError("conflict", "errors.noticeChanged");
  return read;
}

/** The mail of each locale, to the sender alone. */
export async function sendTestMail(context: AppContext, id: string, seen: number): Promise<void> {
  const { notice, locales } = await readToSend(context, id, seen);
  await sendNow(
    context,
    locales.map((locale) => mailOf(notice, locale, authorOf(context))),
  );
}

/** All mails are queued in one batch with the list of who has them. A second press, or one after a crash, adds none twice. */
export async function send(context: AppContext, id: string, seen: number): Promise<void> {
  const { notice, locales, mailing } = await readToSend(context, id, seen);
  const groups = [...audienceOf(locales)];
  const mails = await composeMails(
    context,
    groups.map(([locale]) => mailOf(notice, locale, "")),
  );
  await atomically(context.env, [
    requireThat(
      "errors.changedSinceShown",
      sql`(select published from items where type = 'safetyNotice' and id = ${id}) = ${seen}`,
    ),
    ...cancelMailings(id, mailing),
    ...groups.flatMap(([, recipients], index) => enqueueMailing(mailing, found(mails[index]), recipients)),
    auditEntry(context, "mail", "safetyNotice", id),
  ]);
  deliverInBackground(context);
}

export async function stop(context: AppContext, id: string): Promise<void> {
  await readNotice(context, id);
  await atomically(context.env, [...cancelMailings(id), auditEntry(context, "stop mail", "safetyNotice", id)]);
}
