import { inLocale } from "#domain/addresses/paths.ts";
import { contentType, type ItemKey, readPermission, type TypeName } from "#domain/content-types/index.ts";
import { marketsOf } from "#domain/content/screens.ts";
import { referencesOf } from "#domain/content/walk.ts";
import { type Locale, marketOf, translate } from "#domain/locales.ts";
import type { Catalogue } from "#domain/messages.ts";
import { requirePermission } from "#domain/permissions.ts";
import { respell } from "#domain/spelling.ts";
import { composePage, type PageView } from "#domain/view/compose.ts";
import { type SeoView, viewSeo } from "#domain/view/seo.ts";
import { type ItemView, viewItem } from "#domain/view/shown-fields.ts";
import { ITEM_SETTINGS, type SiteView } from "#domain/view/site.ts";
import { type Item, Snapshot, type ViewInput } from "#domain/view/snapshot.ts";
import { type Story, viewStory, withCards } from "#domain/view/stories.ts";
import { messagesFor } from "#messages/index.ts";
import { fromServers } from "#worker/module/loading.ts";
import type { ModuleServer } from "#worker/module/server.ts";
import { asIn, ContentQueries } from "#worker/platform/content/queries.ts";
import { withLinks } from "../addresses/links.ts";
import type { AppContext } from "../context.ts";
import { readSite } from "../site.ts";
import { sanitiseItem } from "./sanitise.ts";

/** An item's page, for a preview or a record. Modules add theirs. */
export interface Shown {
  story?: Story & { type: TypeName };
  page?: PageView | undefined;
  item?: ItemView | undefined;
}

type Preview = Shown & { seo?: SeoView | undefined };

/** Nothing, if the item would not show. */
export type Previewer<Name extends TypeName> = (item: Item<Name>, input: ViewInput, site: SiteView) => Preview;

const OWN_PREVIEWS: NonNullable<ModuleServer["previews"]> = {
  page({ id, data }, input, site) {
    const outline = {
      id,
      title: translate(data.title, input.locale),
      sections: data.sections,
      seo: viewSeo(input, data.seo),
    };
    const page = composePage(site, outline);
    return { page, seo: page.seo };
  },
};

/** The address that these values would give the item. */
function ownAddress({ type, id, data }: Item, { locale, heads }: SiteView): string {
  const shared = contentType(type).address?.(id, data) ?? "";
  const name = "slug" in data && translate(data.slug, locale);
  return inLocale(locale, name ? shared.replace(/[^/]*$/, name) : shared, name && !shared.includes("/") ? {} : heads);
}

async function previewerOf<Name extends TypeName>(type: Name): Promise<Previewer<Name> | undefined> {
  const declared = [OWN_PREVIEWS, ...(await fromServers("previews"))].map((previews) => previews[type]).find(Boolean);
  const asStory: Previewer<Name> = ({ id, data }, input) => ({
    story: { ...viewStory(input, { type, id, data }), type },
  });
  const asPage: Previewer<Name> = (item, input) => ({ item: viewItem(input, item) });
  const { story, hasPages } = contentType(type);
  return declared ?? (story && asStory) ?? (hasPages && asPage);
}

export const hasLivePreview = async (type: TypeName): Promise<boolean> => (await previewerOf(type)) !== undefined;

/** The groups of messages that any item's page may need. */
export const shownMessages = async (locale: Locale): Promise<Catalogue> =>
  messagesFor(locale, "shell", ...(await fromServers("shownMessages")).flat());

/** What a form's values would show in a locale, through the same view as the site. Nothing is stored. */
export async function previewOf<Name extends TypeName>(
  context: AppContext,
  key: ItemKey<Name>,
  values: unknown,
  locale: Locale,
): Promise<(Preview & { result?: (SeoView & { href: string }) | undefined }) | "incomplete"> {
  requirePermission(context.viewer, readPermission(key.type));
  const { schema, widget, readers } = contentType(key.type);
  const parsed = schema.safeParse(values);
  if (!parsed.success) return "incomplete";
  const previewer = await previewerOf(key.type);
  if (!previewer) return {};
  const item = { ...key, revision: 0, data: sanitiseItem(widget, parsed.data) } as Item<Name>;
  if (!marketsOf(item.data).includes(marketOf(locale))) return {};

  const queries = new ContentQueries(context.env, asIn(context.release));
  const files = referencesOf(widget, item.data).filter(({ type }) => type === "media");
  const [site, ...used] = await Promise.all([
    readSite(context, locale),
    queries.items(queries.ofTypes(ITEM_SETTINGS)),
    queries.items(queries.withKeys(files)),
  ]);
  const content = new Snapshot([...used.flat(), item]);
  const audience = readers === "professional" ? readers : "public";
  const input: ViewInput = { content, locale, audience };
  const shown = previewer(item, input, site);
  shown.story &&= withCards(site, shown.story);
  const result = shown.seo && { ...shown.seo, href: ownAddress(item, site) };
  return respell({ ...(await withLinks(context, site, shown)), result }, locale);
}
