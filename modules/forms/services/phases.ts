import { sql } from "drizzle-orm";
import { type AppContext, type Change, ContentQueries, rowsOf, systemContext, writeAll } from "offizin/server";
import { type Limits, limitsOf, phaseOf } from "../domain/phase.ts";

export async function publishedForm({ env }: AppContext, id: string) {
  const queries = new ContentQueries(env);
  return (await queries.items<"form">(queries.withKeys([{ type: "form", id }]))).at(0);
}

const LIMITS = sql.raw(
  ["opensAt", "closesAt", "timeZone", "maximum"].map((name) => `summary.data ->> '${name}' as ${name}`).join(),
);

/** Notes each form's phase where the time or the number of its entries has changed that. */
export async function notePhases({ env, waitUntil }: AppContext, now = Date.now()): Promise<void> {
  const forms = await rowsOf<Limits & { id: string; taken: number | null; noted: string | null }>(
    env,
    sql`select items.id, ${LIMITS}, (select taken from form_places where form = items.id) as taken,
      (select (data ->> 'phase') || ' ' || (data ->> 'limits') from items as phase cross join revisions using (type, id)
        where phase.type = 'formPhase' and phase.id = items.id and number = phase.published) as noted
      from items cross join summaries as summary on (summary.type, summary.id, summary.revision) = (items.type, items.id, published) where items.type = 'form'`,
  );
  const changes = forms.flatMap(({ id, taken, noted, ...form }): Change<"formPhase">[] => {
    const [phase, limits] = [phaseOf(form, now, taken ?? 0), limitsOf(form)];
    return noted === `${phase} ${limits}`
      ? []
      : [{ type: "formPhase", id, action: "publish", origin: "deployment", data: { phase, limits } }];
  });
  if (changes.length > 0) await writeAll(systemContext(env, waitUntil, "cron"), changes);
}
