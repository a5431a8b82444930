import { type SQL, sql } from "drizzle-orm";
import { INDEX } from "#domain/derived/index-keys.ts";
import type { Market } from "#domain/locales.ts";
import { requireThat, type Statement } from "../database.ts";
import { itemOf } from "./items.ts";
import { isVersion } from "./stamps.ts";

export const SIGNED_OFF = sql`select entry.id from item_index as entry ${itemOf("entry")}
  where entry.key = ${INDEX.declared("rules", "signOff")} and entry.value = 'true' and entry.revision = published`;

export const HAS_SIGN_OFF = sql`exists (${SIGNED_OFF})`;

export const requiresSignOff = (market: SQL): SQL => sql`${market} in (${SIGNED_OFF})`;

/** The markets that require sign-off, and the content version under which they do. */
export interface SignOff {
  markets: Market[];
  version: string;
}

/** Which markets a change touches depends on all other content. So under sign-off, nothing may have been published since. */
export const requireSameSignOff = ({ version }: SignOff): Statement =>
  requireThat("errors.publishedMeanwhile", sql`not ${HAS_SIGN_OFF} or ${isVersion(version)}`);

/** How many different people a market's published rules ask to approve. */
export const approversNeeded = (market: SQL): SQL =>
  sql`coalesce((select cast(entry.value as integer) from item_index as entry ${itemOf("entry")}
    where entry.key = ${INDEX.declared("rules", "approvers")} and entry.id = ${market} and entry.revision = published), 1)`;

/** How many members of staff with an open account have a role. */
export const approverCount = (role: SQL, besides = ""): SQL =>
  sql`(select count(*) from staff as approver, json_each(approver.roles) as held where approver.id <> ${besides} and not approver.disabled and held.value = ${role})`;
