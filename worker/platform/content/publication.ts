import { sql } from "drizzle-orm";
import { type Statement, jsonList, requireThat } from "../database.ts";
import { pruneDerived } from "./derived-rows.ts";
import { itemOf } from "./items.ts";
import { recheckAfterPublishing } from "./rechecks.ts";
import { type Release, closeReleases, keysIn, logEvent, refreshHeads, requireUnchanged } from "./releases.ts";
import { noteNextChange, stampParts } from "./stamps.ts";

/**
 * Publishes a release that has been merged and checked, by moving pointers: a fixed number of statements for any
 * number of changes. This is `pointersAfter` in SQL. The batch fails if an item has moved on since its merge.
 */
export function publication(release: Release, author: string, at: number): Statement[] {
  const changes = sql`release_changes as change ${itemOf("change")} where release_id = ${release.id}`;
  // An end that comes before the start must stand against that start.
  const isStillToCome = sql`exists (select 1 from release_changes as other where other.waits and other.type = items.type and other.id = items.id and other.action = 'publish')`;
  const removes = sql`(action = 'bin' and not binned or action <> 'publish' and (published is not null or ${isStillToCome}))`;
  const lastRevision = sql`(select max(number) from revisions where revisions.type = items.type and revisions.id = items.id)`;

  const keys = keysIn(release.id);
  return [
    requireUnchanged(release),
    requireThat(
      "errors.releaseBeingChecked",
      sql`not exists (select 1 from ${changes} and action = 'publish' and max(coalesce(published, 0), removed) > base)`,
    ),
    sql`insert into audit (at, author, action, type, id, sequence, note)
      select ${at}, ${author}, action, items.type, items.id, sequence + 1, trim(${`[${release.name}] `} || note) from ${changes}`,
    sql`insert into publications (type, id, sequence, revision, at, author, release_id)
      select items.type, items.id, sequence + 1, revision, ${at}, ${author}, release_id from ${changes} and revision is not published`,
    sql`update release_changes set previous = (select published from items where items.type = release_changes.type and items.id = release_changes.id)
      where release_id = ${release.id}`,
    sql`insert into revisions (type, id, number, data, author, created_at)
      select items.type, items.id, ${lastRevision} + 1, (select data from revisions where revisions.type = items.type and revisions.id = items.id and number = head),
      ${author}, ${at} from ${changes} and ${removes}`,
    sql`update items set published = revision, head = coalesce(revision, published, head),
      removed = iif(action = 'publish', 0, iif(${removes}, ${lastRevision}, removed)), binned = action = 'bin' or (binned and action <> 'publish'),
      sequence = sequence + 1, changed_at = ${at}, changed_by = ${author}
      from release_changes as change where release_id = ${release.id} and change.type = items.type and change.id = items.id`,
    stampParts(keys),
    ...closeReleases(jsonList([release.id]), "published", at),
    logEvent([release.id], { kind: "publish", author, at }),
    ...recheckAfterPublishing(keys),
    refreshHeads(keys),
    ...pruneDerived(keys),
    noteNextChange(),
  ];
}
