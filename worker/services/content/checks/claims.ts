import { contentType, type Data, type TypeName } from "#domain/content-types/index.ts";
import { itemsOfTypes, publishedData, type StoredItem } from "#worker/platform/content/items.ts";
import type { AppContext } from "#worker/services/context.ts";
import { isPublishing, isSaving, type Plan } from "../plan.ts";

const LONGEST_CHAIN = 10;

type Owners = Map<string, { id: string; data: Data }>;

/** The revisions of an item that hold their claims. */
function claiming(item: StoredItem, from: "draft" | "publish"): Data[] {
  const holdsNewest = from === "draft" ? !item.binned : item.publishAt !== null;
  return [holdsNewest ? item.data : undefined, publishedData(item)].filter((data) => data !== undefined);
}

function checkChains(type: TypeName, plans: Plan[], owners: Owners): void {
  const { chain } = contentType(type);
  if (!chain) return;
  for (const plan of plans) {
    let data: Data | undefined = plan.data;
    for (let steps = 0; data && steps < LONGEST_CHAIN; steps++)
      data = chain
        .next(data, plan.data)
        .map((value) => owners.get(value)?.data)
        .find(Boolean);
    if (data) plan.problems[chain.path] = "errors.circle";
  }
}

/** The values that a type declares unique, and the chains that its items form by them. */
export async function checkClaims({ env }: AppContext, plans: Plan[]): Promise<void> {
  for (const [type, ofOneType] of Map.groupBy(plans, (plan) => plan.type)) {
    const { unique } = contentType(type);
    const arriving = ofOneType.filter(unique?.from === "draft" ? isSaving : isPublishing);
    if (!unique || arriving.length === 0) continue;

    const replaced = new Set(arriving.map(({ id }) => id));
    const owners: Owners = new Map();
    for (const item of (await itemsOfTypes(env, [type])).filter(({ id }) => !replaced.has(id)))
      for (const data of claiming(item, unique.from))
        for (const { value } of unique.claims(data)) owners.set(value, { id: item.id, data });

    // An item that is left as it is keeps its values, wherever it stands in an import.
    for (const plan of arriving.toSorted((one, other) => Number(one.isRevised) - Number(other.isRevised))) {
      for (const claim of unique.claims(plan.data)) {
        const owner = owners.get(claim.value);
        if (owner) plan.problems[claim.path] = claim.problem(owner.id);
        else owners.set(claim.value, plan);
      }
    }
    checkChains(type, arriving, owners);
  }
}
