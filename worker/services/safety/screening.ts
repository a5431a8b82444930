import { and, gt, inArray, isNull, lt, or, sql } from "drizzle-orm";
import { asRead } from "#domain/folding.ts";
import { LANGUAGES, marketOf } from "#domain/locales.ts";
import { PhraseList } from "#domain/markets/phrases.ts";
import type { Snapshot } from "#domain/view/snapshot.ts";
import { readSnapshot } from "#worker/platform/content/queries.ts";
import { atomically, database, jsonList } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { enquiries } from "#worker/platform/schema/correspondence.ts";
import { digest } from "#worker/platform/secrets.ts";
import type { AppContext } from "../context.ts";
import { alertDrugSafety } from "./alerts.ts";

/** People do not always write in the page's language, so every language's list applies. */
export function signalWordsIn(content: Snapshot) {
  const phrases = LANGUAGES.map((language) => content.setting("signalWords", language).phrases).join("\n");
  const list = new PhraseList(phrases);
  return {
    stamp: digest(phrases).slice(0, 12),
    areIn: (message?: string | null) => list.find(asRead(message ?? "")).length > 0,
  };
}

export const signalWords = async (env: Env) => signalWordsIn(await readSnapshot(env, ["signalWords"]));

const SCREENED_AT_ONCE = 1000;

/** Reads some of the messages, done or not, that came before the present lists. The next run goes on from there. */
export async function screenMessages(context: AppContext): Promise<void> {
  const db = database(context.env);
  const { stamp, areIn } = await signalWords(context.env);
  const { id, locale, screened, reportBy, suspicion } = enquiries;
  const unread = await db
    .select({ id, locale, reportBy, suspicion, message: sql<string | null>`fields ->> 'message'` })
    .from(enquiries)
    // Unlike `!=`, this uses the index.
    .where(or(lt(screened, stamp), gt(screened, stamp)))
    .limit(SCREENED_AT_ONCE);
  if (unread.length === 0) return;

  const suspects = unread.filter((entry) => !entry.reportBy && !entry.suspicion && areIn(entry.message));
  const among = (entries: typeof unread) => inArray(id, jsonList(entries.map((entry) => entry.id)));
  const oneForEachMarket = new Map(suspects.map((suspect) => [marketOf(suspect.locale), suspect]));
  await atomically(context.env, [
    db.update(enquiries).set({ screened: stamp }).where(among(unread)),
    db
      .update(enquiries)
      .set({ suspicion: "possible" })
      .where(and(among(suspects), isNull(reportBy), isNull(suspicion))),
    ...(await alertDrugSafety(context, [...oneForEachMarket.values()])),
  ]);
}
