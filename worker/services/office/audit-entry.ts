import { type Statement, database } from "#worker/platform/database.ts";
import { audit } from "#worker/platform/schema/content.ts";
import { authorOf, type AppContext } from "../context.ts";

/** For changes to accounts and people. Visitors and professionals appear by id only, so that erasing them leaves nothing here. */
export function auditEntry(context: AppContext, action: string, type: string, id: string, note = ""): Statement {
  return database(context.env)
    .insert(audit)
    .values({ at: Date.now(), author: authorOf(context), action, type, id, note });
}
