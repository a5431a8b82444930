import { contentType, type ItemKey, keyOf, TYPE_NAMES } from "#domain/content-types/index.ts";
import { jsonList } from "#worker/platform/database.ts";

/** One item cannot do without another. */
export interface Need {
  user: ItemKey;
  used: ItemKey;
}

/** An item in a list is a mere link. One that another borrows values from is none. */
export const BORROWERS = jsonList(TYPE_NAMES.filter((type) => contentType(type).borrows));

/** Takes out of `going` whatever something that stays needs, directly or through others. Tells what it took out, and for whom. */
export function keepNeeded(going: Map<string, ItemKey>, needs: Need[]): (ItemKey & { by: ItemKey })[] {
  const needed: (ItemKey & { by: ItemKey })[] = [];
  for (let before = -1; before < needed.length;) {
    before = needed.length;
    for (const { user, used } of needs)
      if (!going.has(keyOf(user)) && going.delete(keyOf(used))) needed.push({ ...used, by: user });
  }
  return needed;
}
