import { sql } from "drizzle-orm";
import { unique } from "#domain/collections.ts";
import { contentType, type ItemKey, type TypeName } from "#domain/content-types/index.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import type { Summary } from "#domain/derived/summary.ts";
import type { Item } from "#domain/view/snapshot.ts";
import { itemOf, summaryAt } from "#worker/platform/content/items.ts";
import { asIn, parseSummary, revisionSql } from "#worker/platform/content/queries.ts";
import { jsonList, rowsOf } from "#worker/platform/database.ts";
import type { AppContext } from "#worker/services/context.ts";
import { isPublishing, isSaving, type Plan } from "../plan.ts";

const LONGEST_CHAIN = 10;

/** Who holds which of a type's unique values, with the write's own items in place of their stored selves. */
class Owners {
  readonly #known = new Map<string, Pick<Item, "id" | "data"> | undefined>();
  readonly #read: (values: string[]) => Promise<(Summary & { value: string })[]>;

  constructor({ env, release }: AppContext, type: TypeName, replaced: Plan[]) {
    const isChanged = sql`exists (select 1 from release_changes as change where release_id = ${release ?? ""} and change.type = items.type and change.id = items.id)`;
    const isDraft = contentType(type).unique?.from === "draft" ? sql`entry.revision = head and not binned` : sql`false`;
    const isScheduled = sql`exists (select 1 from release_changes as change cross join releases on releases.id = release_id
      where waits and (change.type, change.id, change.revision) = (items.type, items.id, entry.revision) and state = 'scheduled')`;
    this.#read = async (values) => {
      const rows = await rowsOf<ItemKey & { revision: number; data: string; value: string }>(
        env,
        sql`select items.type, items.id, entry.revision, entry.value, data from item_index as entry ${itemOf("entry")} ${summaryAt(sql`entry.revision`)}
          where entry.key = ${INDEX.claim(type)} and entry.value in ${jsonList(values)}
            and (entry.revision = ${revisionSql(asIn(release))} or (not ${isChanged} and (${isDraft} or ${isScheduled})))`,
      );
      const ids = new Set(replaced.map(({ id }) => id));
      return rows.filter(({ id }) => !ids.has(id)).map((row) => ({ ...parseSummary(row), value: row.value }));
    };
  }

  /** One query, however many values there are. */
  async load(values: string[]): Promise<void> {
    const unknown = unique(values).filter((value) => !this.#known.has(value));
    if (unknown.length === 0) return;
    for (const value of unknown) this.#known.set(value, undefined);
    for (const owner of await this.#read(unknown)) this.#known.set(owner.value, owner);
  }

  get = (value: string) => this.#known.get(value);
  take = (value: string, plan: Plan) => this.#known.set(value, plan);
}

/** Follows all chains a step at a time. One that has not ended after `LONGEST_CHAIN` steps counts as a circle. */
async function checkChains(type: TypeName, plans: Plan[], owners: Owners): Promise<void> {
  const { chain } = contentType(type);
  if (!chain) return;
  let open = plans.map((plan) => ({ plan, next: chain.next(plan.data, plan.data) }));
  for (let steps = 0; open.length > 0 && steps < LONGEST_CHAIN; steps++) {
    await owners.load(open.flatMap(({ next }) => next));
    open = open.flatMap(({ plan, next }) => {
      const reached = next.map(owners.get).find(Boolean);
      return reached ? [{ plan, next: chain.next(reached.data, plan.data) }] : [];
    });
  }
  for (const { plan } of open) plan.problems[chain.path] = "errors.circle";
}

/** The values that a type declares unique, and the chains that its items form by them. */
export async function checkClaims(context: AppContext, plans: Plan[]): Promise<void> {
  for (const [type, ofOneType] of Map.groupBy(plans, (plan) => plan.type)) {
    const { unique: rule } = contentType(type);
    const arriving = ofOneType.filter(rule?.from === "draft" ? isSaving : isPublishing);
    if (!rule || arriving.length === 0) continue;

    const owners = new Owners(context, type, arriving);
    await owners.load(arriving.flatMap(({ data, id }) => rule.claims(data, id).map(({ value }) => value)));
    // An item that is left as it is keeps its values, wherever it stands in an import.
    for (const plan of arriving.toSorted((one, other) => Number(one.isRevised) - Number(other.isRevised))) {
      for (const claim of rule.claims(plan.data, plan.id)) {
        const owner = owners.get(claim.value);
        if (owner) plan.problems[claim.path] = claim.problem(owner.id);
        else owners.take(claim.value, plan);
      }
    }
    await checkChains(type, arriving, owners);
  }
}
