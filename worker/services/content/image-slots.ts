import { sql } from "drizzle-orm";
import { unique } from "#domain/collections.ts";
import { FRONTEND_ID } from "#domain/content-types/text.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import { invalid } from "#domain/errors.ts";
import type { Translated } from "#domain/locales.ts";
import { requirePermission } from "#domain/permissions.ts";
import { mediaIdOf, mediaLink } from "#domain/pictures.ts";
import { findItem } from "#worker/platform/content/items.ts";
import { underKey } from "#worker/platform/content/listed.ts";
import { readSnapshot } from "#worker/platform/content/queries.ts";
import type { Position } from "#worker/platform/content/stories.ts";
import { inPages, rowsOf } from "#worker/platform/database.ts";
import type { AppContext } from "../context.ts";
import { uploadImage } from "../media/library.ts";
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
  yield unique(slots.map(({ data }) => data.link)).filter((link) => link && !mediaIdOf(link));
}

/** An empty link empties the slot. The picture itself stays in the library. */
export async function choose(context: AppContext, frontendId: string, link: string, alt?: Translated): Promise<string> {
  check(context, frontendId);
  const id = mediaIdOf(link);
  const media = id ? await findItem(context.env, { type: "media", id }) : undefined;
  const isPicture = id ? media?.data.kind === "image" : /^$|\.(svg|png|jpe?g|webp|avif|gif)$/i.test(link);
  if (!isPicture) throw invalid({ link: "errors.notOurPicture" });

  const stored = id ? mediaLink(id) : link;
  await write(context, { type: "image", id: frontendId, action: "publish", data: { link: stored, alt } });
  return stored;
}

export async function upload(context: AppContext, frontendId: string, file: unknown): Promise<string> {
  check(context, frontendId);
  return choose(context, frontendId, (await uploadImage(context, file)).link);
}
