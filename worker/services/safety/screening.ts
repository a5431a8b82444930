import { and, eq, inArray, isNull, sql } from "drizzle-orm";
import { asRead } from "#domain/folding.ts";
import { LANGUAGES, marketOf } from "#domain/locales.ts";
import { PhraseList } from "#domain/markets/phrases.ts";
import { readSnapshot } from "#worker/platform/content/queries.ts";
import { atomically, database, jsonList } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { INBOX_ORDER, enquiries } from "#worker/platform/schema/correspondence.ts";
import type { AppContext } from "../context.ts";
import { alertDrugSafety } from "./alerts.ts";

/** People do not always write in the page's language, so every language's list applies. */
async function signalWords(env: Env): Promise<PhraseList> {
  const content = await readSnapshot(env, ["signalWords"]);
  return new PhraseList(LANGUAGES.map((language) => content.setting("signalWords", language).phrases).join("\n"));
}

export async function signalWordTest(env: Env): Promise<(message: string) => boolean> {
  const list = await signalWords(env);
  return (message) => list.find(asRead(message)).length > 0;
}

const SCREENED_AT_ONCE = 2000;

/** Marks the newest open messages that a word has been added for since they came. */
export async function screenOpenMessages(context: AppContext): Promise<void> {
  const db = database(context.env);
  const isUnmarked = and(eq(enquiries.state, "open"), isNull(enquiries.reportBy), isNull(enquiries.suspicion));
  const [isSuspect, open] = await Promise.all([
    signalWordTest(context.env),
    db
      .select({ id: enquiries.id, locale: enquiries.locale, message: sql<string | null>`fields ->> 'message'` })
      .from(enquiries)
      .where(isUnmarked)
      .orderBy(INBOX_ORDER)
      .limit(SCREENED_AT_ONCE),
  ]);
  const suspects = open.filter(({ message }) => message && isSuspect(message));
  if (suspects.length === 0) return;
  const ids = jsonList(suspects.map(({ id }) => id));
  const oneForEachMarket = new Map(suspects.map((suspect) => [marketOf(suspect.locale), suspect]));
  await atomically(context.env, [
    db
      .update(enquiries)
      .set({ suspicion: "possible" })
      .where(and(isUnmarked, inArray(enquiries.id, ids))),
    ...(await alertDrugSafety(context, [...oneForEachMarket.values()])),
  ]);
}
