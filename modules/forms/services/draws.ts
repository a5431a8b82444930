import { desc, eq, sql } from "drizzle-orm";
import { AppError, found, requirePermission, validate } from "offizin";
import {
  type AppContext,
  atomically,
  auditEntry,
  authorOf,
  database,
  requireAsShown,
  requireThat,
  tokenOfSubmission,
} from "offizin/server";
import { z } from "zod";
import { isHandledBy, listForms } from "./entries.ts";
import { draws } from "./schema.ts";

export async function listDraws({ env, viewer }: AppContext, form: string) {
  requirePermission(viewer, "entries:manage");
  return database(env).select().from(draws).where(eq(draws.form, form)).orderBy(desc(draws.at));
}

const drawing = z.object({ winners: z.coerce.number().int().min(1).max(1000) });

/** Each accepted entry that has not won yet has the same chance. SQLite's `random()` is a cipher that the system seeds. */
export async function drawWinners(context: AppContext, form: string, input: unknown): Promise<void> {
  const [[about], earlier] = await Promise.all([listForms(context, form), listDraws(context, form)]);
  if (!found(about).isDraw) throw new AppError("conflict", "errors.unknownAction");
  const { winners } = validate(drawing, input);
  const id = tokenOfSubmission(context, "draw").slice(0, 20);
  if (earlier.some((draw) => draw.id === id)) return;
  requireAsShown(context, String(earlier.length), "errors.drawnMeanwhile");

  const inDraw = sql`form_entries where form = ${form} and +state = 'accepted' and draw is null`;
  await atomically(context.env, [
    requireThat(
      "errors.drawnMeanwhile",
      sql`(select count(*) from form_draws where form = ${form}) = ${earlier.length}`,
    ),
    requireThat(
      "errors.drawOfOtherMarkets",
      sql`not exists (select 1 from ${inDraw} and not ${isHandledBy(context.viewer)})`,
    ),
    requireThat("errors.tooFewEntrants", sql`(select count(*) from ${inDraw}) >= ${winners}`),
    sql`insert into form_draws (id, form, author, at, entrants, winners)
      select ${id}, ${form}, ${authorOf(context)}, ${Date.now()}, (select count(*) from ${inDraw}), json_group_array(id) from (select id from ${inDraw} order by random() limit ${winners})`,
    sql`update form_entries set draw = ${id} where id in (select value from form_draws, json_each(winners) where form_draws.id = ${id})`,
    auditEntry(context, "draw", "form", form, String(winners)),
  ]);
}
