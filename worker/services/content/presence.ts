import { and, eq, gt, ne } from "drizzle-orm";
import { z } from "zod";
import { isOneOf } from "#domain/collections.ts";
import { TYPE_NAMES, readPermission } from "#domain/content-types/index.ts";
import { found } from "#domain/errors.ts";
import { PRESENCE_INTERVAL } from "#domain/limits.ts";
import { can, requirePermission } from "#domain/permissions.ts";
import { MINUTE } from "#domain/time.ts";
import { validate } from "#domain/validation.ts";
import { database } from "#worker/platform/database.ts";
import { staff } from "#worker/platform/schema/accounts.ts";
import { openItems } from "#worker/platform/schema/content.ts";
import type { AppContext } from "../context.ts";
import { authorise } from "./planning.ts";

export const presenceInput = z.object({
  tab: z.uuid(),
  /** A content type, or the name of what else a screen shows. */
  type: z.string().max(40),
  id: z.string().max(200),
  isOpen: z.boolean(),
});

/** A browser wakes a tab in the background only once a minute. */
const LAPSES_AFTER = MINUTE + PRESENCE_INTERVAL;

/** Notes whether a tab has an item open, and names the colleagues who have it open too. */
export async function notePresence({ env, viewer }: AppContext, input: unknown): Promise<string[]> {
  const { tab, type, id, isOpen } = validate(presenceInput, input);
  requirePermission(viewer, "staff:self");
  if (isOneOf(TYPE_NAMES, type) && !can(viewer, readPermission(type))) authorise(viewer, { type, id });
  const [db, staffId, now] = [database(env), found(viewer.staff).id, Date.now()];
  const row = { tab, type, id, staffId, expiresAt: isOpen ? now + LAPSES_AFTER : 0 };
  const [, others] = await db.batch([
    // A tab that has closed the item stays closed, even if an earlier call arrives late.
    db
      .insert(openItems)
      .values(row)
      .onConflictDoUpdate({ target: openItems.tab, set: row, setWhere: gt(openItems.expiresAt, 0) }),
    db
      .selectDistinct({ name: staff.name })
      .from(openItems)
      .innerJoin(staff, eq(staff.id, openItems.staffId))
      .where(
        and(
          eq(openItems.type, type),
          eq(openItems.id, id),
          ne(openItems.staffId, staffId),
          gt(openItems.expiresAt, now),
        ),
      ),
  ]);
  return others.map(({ name }) => name);
}
