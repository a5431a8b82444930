import { sql } from "drizzle-orm";
import type { TypeName } from "#domain/content-types/index.ts";
import { DAY, SECOND } from "#domain/time.ts";
import { atomically, rowsOf } from "#worker/platform/database.ts";
import { digest } from "#worker/platform/secrets.ts";
import { type AppContext, authorOf } from "../context.ts";

// A form whose answer was lost is sent again under the same id. It must find the item that it has made.

/** An item that was made under the noted id later than this comes from another form: this form's own write has failed. */
const LONGEST_WRITE = 15 * SECOND;

const markOf = (context: AppContext, type: TypeName) =>
  digest("new item", authorOf(context), type, context.submission ?? "");

/** Before the item is written. */
export async function noteNewId(context: AppContext, type: TypeName, id: string): Promise<string> {
  if (context.submission)
    await atomically(context.env, [
      sql`insert or replace into tokens (hash, purpose, subject, expires_at) values (${markOf(context, type)}, 'newItem', ${id}, ${Date.now() + DAY})`,
    ]);
  return id;
}

/** The id of the item that an earlier sending of this form has made. */
export async function madeBefore(context: AppContext, type: TypeName): Promise<string | undefined> {
  if (!context.submission) return undefined;
  const [made] = await rowsOf<{ id: string }>(
    context.env,
    sql`select id from tokens cross join revisions on (type, id, number) = (${type}, subject, 1)
      where hash = ${markOf(context, type)} and author = ${authorOf(context)} and created_at < expires_at - ${DAY - LONGEST_WRITE}`,
  );
  return made?.id;
}
