import { type Named, type SiteView, own } from "offizin";
import type { ProductView } from "./products.ts";

/** By their name in the address: the values that a product has, and where their names stand. */
const FACETS = {
  indication: { of: ({ indications }) => indications, names: ({ indications }) => indications },
  line: { of: ({ goods }) => goods?.line ?? [], names: ({ traits }) => traits },
  skinType: { of: ({ goods }) => goods?.skinType ?? [], names: ({ traits }) => traits },
  seal: { of: ({ goods }) => goods?.seal ?? [], names: ({ traits }) => traits },
  form: { of: ({ form }) => [form], names: ({ forms }) => forms },
  ingredient: {
    of: ({ composition }) => composition.map(({ ingredient }) => ingredient),
    names: ({ ingredients }) => ingredients,
  },
} satisfies Record<string, { of(product: ProductView): string[]; names(site: SiteView): Record<string, Named> }>;

export type FacetName = keyof typeof FACETS;
export const FACET_NAMES = Object.keys(FACETS) as FacetName[];

export type Chosen = Record<FacetName, string>;

/** After a change of language, the address may name a value that this market lacks. */
export const lacksChoice = (site: SiteView, chosen: Chosen): boolean =>
  FACET_NAMES.some((name) => chosen[name] && !own(FACETS[name].names(site), chosen[name]));

export const passing = (products: ProductView[], chosen: Chosen, besides?: FacetName): ProductView[] =>
  products.filter((product) =>
    FACET_NAMES.every((name) => name === besides || !chosen[name] || FACETS[name].of(product).includes(chosen[name])),
  );

/** Each value with the number of products that choosing it would show. One that would show none is left out, unless it is chosen. */
export function facetOptions(
  site: SiteView,
  products: ProductView[],
  chosen: Chosen,
  name: FacetName,
): (Named & { count: number })[] {
  const having = Map.groupBy(
    passing(products, chosen, name).flatMap((product) => [...new Set(FACETS[name].of(product))]),
    (id) => id,
  );
  return Object.values<Named>(FACETS[name].names(site))
    .map(({ id, name: label }) => ({ id, name: label, count: having.get(id)?.length ?? 0 }))
    .filter(({ id, count }) => count > 0 || id === chosen[name]);
}
