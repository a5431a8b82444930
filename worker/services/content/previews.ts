import { contentType, type ItemKey, readPermission, type TypeName } from "#domain/content-types/index.ts";
import { marketsOf } from "#domain/content/screens.ts";
import { referencesOf } from "#domain/content/walk.ts";
import { found } from "#domain/errors.ts";
import { type Locale, marketOf, translate } from "#domain/locales.ts";
import { requirePermission } from "#domain/permissions.ts";
import { respell } from "#domain/spelling.ts";
import { composePage, type PageView } from "#domain/view/compose.ts";
import { specimenOf, type SpecimenView, viewLexicon } from "#domain/view/lexicon.ts";
import { withProducts } from "#domain/view/pages.ts";
import { type ProductDetails, productDetails } from "#domain/view/product-details.ts";
import { viewProducts } from "#domain/view/products.ts";
import { PRODUCT_SETTINGS, type SiteView, viewIngredients } from "#domain/view/site.ts";
import { type Item, Snapshot, type ViewInput } from "#domain/view/snapshot.ts";
import { type Story, storyValues, viewStory } from "#domain/view/stories.ts";
import { asIn, ContentQueries } from "#worker/platform/content/queries.ts";
import type { AppContext } from "../context.ts";
import { readSite } from "../site.ts";
import { sanitiseItem } from "./sanitise.ts";

export interface Preview {
  product?: ProductDetails;
  specimen?: SpecimenView;
  story?: Story;
  page?: PageView;
}

type Previewer<Name extends TypeName> = (item: Item<Name>, input: ViewInput, site: SiteView) => Preview;

const PREVIEWERS: { [Name in TypeName]?: Previewer<Name> } = {
  product(item, input, site) {
    const [product] = viewProducts(input, [item]);
    return product ? { product: productDetails(site, product) } : {};
  },
  ingredient: ({ id }, input) => ({
    specimen: specimenOf(found(viewIngredients(input)[id]), found(viewLexicon(input)[id]), input.locale),
  }),
  page({ id, data }, { locale }, site) {
    const outline = { id, title: translate(data.title, locale), sections: data.sections };
    return { page: composePage(site, withProducts(outline, site.products)) };
  },
};

export const hasLivePreview = (type: TypeName): boolean => Boolean(PREVIEWERS[type] ?? contentType(type).story);

/** What a form's values would show in a locale, through the same view as the site. Nothing is stored. */
export async function previewOf<Name extends TypeName>(
  context: AppContext,
  key: ItemKey<Name>,
  values: unknown,
  locale: Locale,
): Promise<Preview | "incomplete"> {
  requirePermission(context.viewer, readPermission(key.type));
  const { schema, widget, story, readers } = contentType(key.type);
  const parsed = schema.safeParse(values);
  if (!parsed.success) return "incomplete";
  const item = { ...key, revision: 0, data: sanitiseItem(widget, parsed.data) } as Item<Name>;
  if (!marketsOf(item.data).includes(marketOf(locale))) return {};

  const queries = new ContentQueries(context.env, asIn(context.release));
  const files = referencesOf(widget, item.data).filter(({ type }) => type === "media");
  const [site, ...used] = await Promise.all([
    readSite(context, locale),
    queries.items(queries.ofTypes(PRODUCT_SETTINGS)),
    queries.items(queries.withKeys(files)),
  ]);
  const content = new Snapshot([...used.flat(), item]);
  const audience = readers === "professional" ? readers : "public";
  const input: ViewInput = { content, locale, audience };
  const previewer = PREVIEWERS[key.type];
  return respell(
    story ? { story: viewStory(input, key.id, storyValues(item.data)) } : (previewer?.(item, input, site) ?? {}),
    locale,
  );
}
