import { desc, sql } from "drizzle-orm";
import type { ListQuery } from "#domain/paging.ts";
import { requirePermission } from "#domain/permissions.ts";
import { containsWords, database, type Statement } from "#worker/platform/database.ts";
import { audit } from "#worker/platform/schema/content.ts";
import { authorOf, type AppContext } from "../context.ts";
import { listRows } from "../listing.ts";

/** For changes to accounts and people. Visitors and professionals appear by id only, so that erasing them leaves nothing here. */
export function auditEntry(context: AppContext, action: string, type: string, id: string, note = ""): Statement {
  return database(context.env)
    .insert(audit)
    .values({ at: Date.now(), author: authorOf(context), action, type, id, note });
}

export function list(context: AppContext, query: ListQuery) {
  requirePermission(context.viewer, "users:manage");
  return listRows(context, audit, query, {
    where: containsWords(
      sql`lower(author || ' ' || action || ' ' || audit.type || ' ' || audit.id || ' ' || note)`,
      query.q.toLowerCase(),
    ),
    sortable: { at: audit.number, author: audit.author, action: audit.action },
    order: [desc(audit.number)],
  });
}
