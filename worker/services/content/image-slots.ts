import { FRONTEND_ID } from "#domain/content-types/text.ts";
import { invalid } from "#domain/errors.ts";
import { requirePermission } from "#domain/permissions.ts";
import { mediaIdOf, mediaLink } from "#domain/pictures.ts";
import { findItem, itemsOfTypes } from "#worker/platform/content/items.ts";
import type { AppContext } from "../context.ts";
import { uploadImage } from "../media/library.ts";
import { write } from "./write.ts";

function check({ viewer }: AppContext, frontendId: string): void {
  requirePermission(viewer, "content:write");
  if (!FRONTEND_ID.test(frontendId)) throw invalid({ frontendId: "errors.badBlockId" });
}

/** Every picture that a slot can be given: the media library's, and the static ones that slots have now. */
export async function choices({ env, viewer }: AppContext): Promise<string[]> {
  requirePermission(viewer, "content:write");
  const stored = (await itemsOfTypes(env, ["media", "image"]))
    .filter(({ published }) => published)
    .toSorted((one, other) => other.changedAt - one.changedAt);
  const uploaded = stored.filter(({ data }) => "kind" in data && data.kind === "image").map(({ id }) => mediaLink(id));
  return [...new Set([...uploaded, ...stored.flatMap(({ data }) => ("link" in data && data.link ? [data.link] : []))])];
}

/** An empty link empties the slot. The picture itself stays in the library. */
export async function choose(context: AppContext, frontendId: string, link: string): Promise<string> {
  check(context, frontendId);
  const id = mediaIdOf(link);
  const media = id ? await findItem(context.env, { type: "media", id }) : undefined;
  const isPicture = id ? media?.data.kind === "image" : /^$|\.(svg|png|jpe?g|webp|avif|gif)$/i.test(link);
  if (!isPicture) throw invalid({ link: "errors.notOurPicture" });

  const stored = id ? mediaLink(id) : link;
  await write(context, { type: "image", id: frontendId, action: "publish", data: { link: stored } });
  return stored;
}

export async function upload(context: AppContext, frontendId: string, file: unknown): Promise<string> {
  check(context, frontendId);
  return choose(context, frontendId, (await uploadImage(context, file)).link);
}
