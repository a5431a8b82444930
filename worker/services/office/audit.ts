import { desc, sql } from "drizzle-orm";
import type { ListQuery } from "../../domain/paging.ts";
import { demand } from "../../domain/permissions.ts";
import { containsWords, database, type Statement } from "../../platform/database.ts";
import { audit } from "../../platform/schema/content.ts";
import { authorOf, type Call } from "../call.ts";
import { listRows } from "../listing.ts";

/** For changes to accounts and people. Visitors and professionals appear by id only, so that erasing them leaves nothing here. */
export function auditEntry(call: Call, action: string, type: string, id: string, note = ""): Statement {
  return database(call.env)
    .insert(audit)
    .values({ at: Date.now(), author: authorOf(call), action, type, id, note });
}

export function list(call: Call, query: ListQuery) {
  demand(call.viewer, "users:manage");
  return listRows(call, audit, query, {
    where: containsWords(
      sql`lower(author || ' ' || action || ' ' || audit.type || ' ' || audit.id || ' ' || note)`,
      query.q.toLowerCase(),
    ),
    sortable: { at: audit.at, author: audit.author, action: audit.action },
    order: [desc(audit.number)],
  });
}
