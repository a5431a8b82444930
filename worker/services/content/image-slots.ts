import { FRONTEND_ID } from "../../domain/content-types/text.ts";
import { demand } from "../../domain/permissions.ts";
import { mediaIdOf, mediaLink } from "../../domain/pictures.ts";
import { invalid, said } from "../../domain/refusal.ts";
import { itemsByKey, itemsOfTypes } from "../../platform/content/items.ts";
import type { Call } from "../call.ts";
import { uploadImage } from "../media/library.ts";
import { write } from "./write.ts";

function check({ viewer }: Call, frontendId: string): void {
  demand(viewer, "content:write");
  if (!FRONTEND_ID.test(frontendId))
    throw invalid({ frontendId: said("Das ist keine Kennung.", "This is no block id.") });
}

/** Every picture that a slot can be given: the media library's, and the static ones that slots have now. */
export async function choices({ env, viewer }: Call): Promise<string[]> {
  demand(viewer, "content:write");
  const stored = (await itemsOfTypes(env, ["media", "image"]))
    .filter(({ published }) => published)
    .toSorted((one, other) => other.changedAt - one.changedAt);
  const uploaded = stored.filter(({ data }) => "kind" in data && data.kind === "image").map(({ id }) => mediaLink(id));
  return [...new Set([...uploaded, ...stored.flatMap(({ data }) => ("link" in data && data.link ? [data.link] : []))])];
}

/** An empty link empties the slot. The picture itself stays in the library. */
export async function choose(call: Call, frontendId: string, link: string): Promise<string> {
  check(call, frontendId);
  const id = mediaIdOf(link);
  const [media] = id ? await itemsByKey(call.env, [{ type: "media" as const, id }]) : [];
  const isPicture = id ? media?.data.kind === "image" : /^$|\.(svg|png|jpe?g|webp|avif|gif)$/i.test(link);
  if (!isPicture)
    throw invalid({ link: said("Das ist kein Bild dieser Website.", "This is no picture of this site.") });

  const stored = id ? mediaLink(id) : link;
  await write(call, { type: "image", id: frontendId, action: "publish", data: { link: stored } });
  return stored;
}

export async function upload(call: Call, frontendId: string, file: unknown): Promise<string> {
  check(call, frontendId);
  return choose(call, frontendId, (await uploadImage(call, file)).link);
}
