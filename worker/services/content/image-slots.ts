import { sql } from "drizzle-orm";
import { unique } from "#domain/collections.ts";
import { linkIn } from "#domain/content-types/image.ts";
import { FRONTEND_ID } from "#domain/content-types/text.ts";
import { marketsOf } from "#domain/content/screens.ts";
import { pageOfBlock } from "#domain/content/sections.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import { invalid } from "#domain/errors.ts";
import { type Locale, type Translated, marketOf } from "#domain/locales.ts";
import { requirePermission } from "#domain/permissions.ts";
import { cropOf, mediaIdOf, mediaLink, withCrop } from "#domain/pictures.ts";
import { possiblePages } from "#worker/platform/content/changed-blocks.ts";
import { findItem, itemsByKey } from "#worker/platform/content/items.ts";
import { underKey } from "#worker/platform/content/listed.ts";
import { loadItem } from "#worker/platform/content/loaded.ts";
import { readSnapshot } from "#worker/platform/content/queries.ts";
import type { Position } from "#worker/platform/content/stories.ts";
import { inPages, rowsOf } from "#worker/platform/database.ts";
import type { AppContext } from "../context.ts";
import { uploadImage } from "../media/library.ts";
import { readSite } from "../site.ts";
import { stepInPlace, versionInPlace } from "./in-place.ts";
import { startOf, startOfBlock } from "./reconcile.ts";
import { write } from "./write.ts";

const LINKS_A_BATCH = 2000;

function check({ viewer }: AppContext, frontendId: string): void {
  requirePermission(viewer, "content:write");
  if (!FRONTEND_ID.test(frontendId)) throw invalid({ frontendId: "errors.badBlockId" });
}

/** Every picture that a slot can be given: the media library's, and the static ones that slots have now. */
export async function* choices(
  { env, viewer }: AppContext,
  { library }: { library: boolean },
): AsyncGenerator<string[]> {
  requirePermission(viewer, "content:write");
  if (library) {
    const pictures = inPages<Position>(LINKS_A_BATCH, (last, size) =>
      rowsOf(
        env,
        sql`select entry.value, entry.id from ${underKey(INDEX.declared("media", "newest-image"))} and published is not null
        ${last ? sql`and (entry.value, entry.id) < (${last.value}, ${last.id})` : sql``} order by entry.value desc, entry.id desc limit ${size}`,
      ),
    );
    for await (const batch of pictures) yield batch.map(({ id }) => mediaLink(id));
  }
  const slots = (await readSnapshot(env, ["image"])).all("image");
  yield unique(slots.flatMap(({ data }) => [data, ...data.ownPictures].map((one) => one.link))).filter(
    (link) => link && !mediaIdOf(link),
  );
}

interface Choice {
  alt?: Translated | undefined;
  /** The picture is this locale's own. Otherwise it is that of all locales which have none. */
  onlyIn?: Locale | undefined;
  draft?: boolean | undefined;
}

/** An empty link empties the slot. The picture itself stays in the library. */
export async function choose(
  asking: AppContext,
  frontendId: string,
  link: string,
  { alt, onlyIn, draft }: Choice = {},
): Promise<string> {
  const context = { ...asking, showsDrafts: draft };
  check(context, frontendId);
  const id = mediaIdOf(link);
  const media = id ? await findItem(context.env, { type: "media", id }) : undefined;
  const isPicture = id ? media?.data.kind === "image" : /^$|\.(svg|png|jpe?g|webp|avif|gif)$/i.test(link);
  if (!isPicture) throw invalid({ link: "errors.notOurPicture" });

  const stored = id ? withCrop(mediaLink(id), cropOf(link)) : link;
  const key = { type: "image", id: frontendId } as const;
  const item = await loadItem(context.env, key, context.release);
  const step = stepInPlace(context, key, item);
  const start = item && startOf(item, context.release, step.from);
  const before = startOfBlock(item, context.release, step.from)?.data;
  const others = before?.ownPictures.filter(({ locale }) => locale !== onlyIn) ?? [];
  // An alt text goes with the picture that it describes.
  const isSamePicture = id && id === mediaIdOf(before ? (onlyIn ? linkIn(before, onlyIn) : before.link) : "");
  const keptAlts = Object.entries(before?.alt ?? {}).filter(
    ([locale]) => isSamePicture || (onlyIn ? locale !== onlyIn : others.some((one) => one.locale === locale)),
  );
  const data = {
    link: onlyIn ? before?.link : stored,
    ownPictures: onlyIn && stored ? [...others, { locale: onlyIn, link: stored }] : others,
    alt: { ...Object.fromEntries(keptAlts), ...alt },
  };
  await write(context, { ...key, ...step, data, revision: start?.revision, base: start?.base });
  return stored;
}

export async function upload(context: AppContext, frontendId: string, file: unknown): Promise<string> {
  check(context, frontendId);
  return choose(context, frontendId, (await uploadImage(context, file)).link);
}

/** What the slot's dialog shows: the picture that a locale has, and the active locales that a change for all would reach. */
export async function open(asking: AppContext, frontendId: string, locale: Locale, draft: boolean) {
  const context = { ...asking, showsDrafts: draft };
  check(context, frontendId);
  const key = { type: "image", id: frontendId } as const;
  const [item, { settings }, pages] = await Promise.all([
    loadItem(context.env, key, context.release),
    readSite(context, locale),
    itemsByKey(context.env, possiblePages([frontendId])),
  ]);
  const data = startOfBlock(item, context.release, versionInPlace(context, item))?.data;
  const page = pages.find(({ id }) => id === pageOfBlock(frontendId, new Set(pages.map((one) => one.id))));
  const haveOwn = data?.ownPictures.map((one) => one.locale) ?? [];
  return {
    link: data ? linkIn(data, locale) : "",
    isOwn: haveOwn.includes(locale),
    sharedBy: settings.activeLocales.filter(
      (one) => marketsOf(page?.data).includes(marketOf(one)) && !haveOwn.includes(one),
    ),
  };
}
