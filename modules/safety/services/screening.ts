import { gt, inArray, lt, or, sql } from "drizzle-orm";
import { LANGUAGES, marketOf } from "offizin";
import { type AppContext, atomically, database, digest, jsonList, readSnapshot } from "offizin/server";
import { Snapshot } from "offizin/view";
import { enquiries } from "#modules/inbox/server.ts";
import { hasBuiltInSignal, ownSignals } from "../domain/screening.ts";
import { SIGNAL_WORDS } from "../domain/signal-words.ts";
import { alertDrugSafety } from "./alerts.ts";
import { COPIED } from "./schema.ts";

export function signalWordsIn(content: Snapshot) {
  const own = LANGUAGES.map((language) => content.setting("signalWords", language).phrases).join("\n");
  const hasOwnSignal = ownSignals(own);
  return {
    /** Changes with the company's words, and with an upgrade that brings others. */
    stamp: digest(own, JSON.stringify(SIGNAL_WORDS)).slice(0, 12),
    hasOwnSignal,
    areIn: (message: string) => hasOwnSignal(message) || hasBuiltInSignal(message),
  };
}

const SCREENED_AT_ONCE = 1000;

/**
 * Screens some of the messages that have not been checked against the current signal words. The next run goes on from there.
 * Someone has judged a message that is done, so only the company's own words mark it, unless it was never screened.
 */
export async function screenMessages(context: AppContext): Promise<void> {
  const db = database(context.env);
  const { stamp, areIn, hasOwnSignal } = signalWordsIn(await readSnapshot(context.env, ["signalWords"]));
  const { id, locale, state, screened } = enquiries;
  const isInRegister = sql`exists (select 1 from reports where reports.id = enquiries.id)`;
  const unread = await db
    .select({ id, locale, state, screened, isInRegister, message: sql<string>`coalesce(fields ->> 'message', '')` })
    .from(enquiries)
    // Unlike `!=`, this uses the index.
    .where(or(lt(screened, stamp), gt(screened, stamp)))
    .limit(SCREENED_AT_ONCE);
  if (unread.length === 0) return;

  const suspects = unread.filter(
    (entry) => !entry.isInRegister && (entry.state === "done" && entry.screened ? hasOwnSignal : areIn)(entry.message),
  );
  const among = (entries: typeof unread) => inArray(id, jsonList(entries.map((entry) => entry.id)));
  const oneForEachMarket = new Map(suspects.map((suspect) => [marketOf(suspect.locale), suspect]));

  await atomically(context.env, [
    db.update(enquiries).set({ screened: stamp }).where(among(unread)),
    sql`insert or ignore into reports (status, changed_at, ${COPIED}) select 'possible', ${Date.now()}, ${COPIED} from enquiries where ${among(suspects)}`,
    ...(await alertDrugSafety(context, [...oneForEachMarket.values()])),
  ]);
}
