import { sql } from "drizzle-orm";
import { contentType, type Data } from "#domain/content-types/index.ts";
import { type MessageId, msg } from "#domain/messages.ts";
import { summaryAt } from "#worker/platform/content/items.ts";
import { countUpTo, rowsOf } from "#worker/platform/database.ts";
import type { AppContext } from "#worker/services/context.ts";
import type { Plan } from "../plan.ts";

const sizeOf = (data: Data | undefined) => (data ? JSON.stringify(data).length : 0);

/** Whether a plan leaves its item outside the bin. */
const stays = ({ change: { action }, before }: Plan) => action !== "bin" && !(action === "withdraw" && before?.binned);

const isPresent = ({ before }: Plan) => before !== undefined && !before.binned;

/** A site must fit a Worker's memory. Whatever does not make a type grow is always allowed. */
export async function checkLimits({ env }: AppContext, plans: Plan[]): Promise<void> {
  for (const [type, ofOneType] of Map.groupBy(plans, (plan) => plan.type)) {
    const { limit, plural } = contentType(type);
    const growth = (size: (data: Data | undefined) => number) =>
      ofOneType.reduce(
        (sum, plan) => sum + (stays(plan) ? size(plan.data) : 0) - (isPresent(plan) ? size(plan.before?.data) : 0),
        0,
      );
    const refuse = (problem: MessageId, most: number) => {
      for (const plan of ofOneType.filter(stays)) plan.problems.id = msg(problem, { kind: msg(plural), most });
    };
    const present = sql`items where items.type = ${type} and binned = 0`;

    const added = growth(() => 1);
    if (
      limit &&
      added > 0 &&
      (await countUpTo(env, sql`select 1 from ${present}`, limit.items)) + added > limit.items
    ) {
      refuse("errors.tooManyItems", limit.items);
    } else if (limit?.characters && growth(sizeOf) > 0) {
      const [stored] = await rowsOf<{ characters: number }>(
        env,
        sql`select total(characters) as characters from (select * from ${present}) as items ${summaryAt(sql`head`)}`,
      );
      if ((stored?.characters ?? 0) + growth(sizeOf) > limit.characters) refuse("errors.tooMuchText", limit.characters);
    }
  }
}
