import { sql } from "drizzle-orm";
import {
  confirmationOf,
  DEFAULT_LOCALE,
  type Directions,
  fallbackChain,
  found,
  isMarked,
  type Item,
  keysOf,
  type Locale,
  marksOf,
  outdatedLocales,
  STALE_MARKS,
  translate,
  unique,
  withValueAt,
} from "offizin";
import {
  atomically,
  commitStatements,
  directCommit,
  type Env,
  loadItem,
  planChange,
  readSignOff,
  revisionsByKey,
  rowsOf,
  summaryAt,
} from "offizin/server";
import { directionsOf, markOf, staleTranslations, translatedFields } from "offizin/view";

// Up to release 0.2 a stale translation of a medicine's directions went on showing. Its history tells whether the
// source's wording has changed since, and a new revision marks it accordingly.

type Product = Item<"product">;

/** The stale directions of a revision that have no mark yet, and the texts that were translated from those. */
function unmarked(product: Product, stale: string[]): { field: Directions; locale: Locale; staleOne: Locale }[] {
  return directionsOf(product).flatMap((field) =>
    keysOf(field.texts).flatMap((locale) => {
      const staleOne = fallbackChain(locale).find(
        (one) => stale.includes(`${field.name}.${one}`) && !isMarked(field, one),
      );
      return staleOne && !isMarked(field, locale) ? [{ field, locale, staleOne }] : [];
    }),
  );
}

/** By dotted path: each translation's field as it was when the translation was last up to date. */
async function whenLastCurrent(env: Env, { id, revision }: Product): Promise<Map<string, Directions>> {
  const lastCurrent = new Map<string, Directions>();
  let previous;
  for (let number = 1; number <= revision; number++) {
    const [stored] = await revisionsByKey(env, "product", [[id, number]]);
    if (!stored) continue;
    const stale = staleTranslations(stored, previous);
    previous = { data: stored.data, stale };
    for (const field of directionsOf(stored))
      for (const locale of keysOf(field.texts))
        if (!stale.includes(`${field.name}.${locale}`)) lastCurrent.set(`${field.name}.${locale}`, field);
  }
  return lastCurrent;
}

async function markProduct(env: Env, product: Product, stale: string[]): Promise<void> {
  const open = unmarked(product, stale);
  if (open.length === 0) return;
  const lastCurrent = await whenLastCurrent(env, product);
  const plain = translatedFields(product).flatMap((field) =>
    keysOf(field.texts).flatMap((locale) => (stale.includes(`${field.name}.${locale}`) ? markOf(field, locale) : [])),
  );
  const added = open.map(({ field, locale, staleOne }) => {
    const texts = lastCurrent.get(`${field.name}.${staleOne}`)?.texts;
    return confirmationOf({ ...field, texts: { ...texts, [locale]: field.texts[locale] } }, locale);
  });
  const data = withValueAt(product.data, [STALE_MARKS], unique([...(marksOf(product.data) ?? plain), ...added]));
  const hidden = directionsOf({ type: "product", data }).flatMap((field) =>
    outdatedLocales(field).map((locale) => `${field.name} in ${locale}`),
  );
  if (hidden.length > 0)
    console.log(`${translate(data.name, DEFAULT_LOCALE)}: hidden until corrected or confirmed: ${hidden.join(", ")}`);

  // Past the checks and sign-off: nothing that a product lacks may keep an outdated dose on the site.
  const before = found(await loadItem(env, { type: "product", id: product.id }, undefined));
  if (before.published !== product.revision) return;
  const change = { type: "product", id: product.id, action: "publish" } as const;
  const plan = planChange({ ...change, data: product.data }, before, {
    release: undefined,
    signOff: await readSignOff(env),
  });
  const revised = { ...plan, data, revision: before.lastRevision + 1, isRevised: true };
  await atomically(env, commitStatements([directCommit(revised, { changedBy: "upgrade", changedAt: Date.now() })]));
}

/** Lists the directions that will be hidden, and hides them. */
export async function upgradeDirections(env: Env): Promise<void> {
  const candidates = await rowsOf<{ id: string; revision: number; stale: string }>(
    env,
    sql`select items.id, revision, stale from items ${summaryAt(sql`published`)} where items.type = 'product' and stale != '[]'`,
  );
  for (const { id, revision, stale } of candidates) {
    const [stored] = await revisionsByKey(env, "product", [[id, revision]]);
    await markProduct(env, { type: "product", id, revision, data: found(stored).data }, JSON.parse(stale) as string[]);
  }
}
