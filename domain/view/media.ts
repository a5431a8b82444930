import type { Data } from "../content-types/index.ts";
import { translate, type Translated } from "../locales.ts";
import {
  type Picture,
  cropOf,
  cropStyle,
  hasLicenceEnded,
  imageLink,
  mediaIdOf,
  mediaLink,
  srcSetOf,
  withLibraryAlts,
} from "../pictures.ts";
import { admits } from "./audience.ts";
import type { ViewInput } from "./snapshot.ts";
import { type LocalisedText, localisedText } from "./text.ts";

function visibleMedia({ content, audience }: ViewInput, id: string): Data<"media"> | undefined {
  const media = content.find("media", id)?.data;
  return media && admits(media.audience, audience) && !hasLicenceEnded(media) ? media : undefined;
}

/** The picture behind an image field. `alt` serves where the media library has none. */
export function pictureOf(input: ViewInput, link: string, alt = ""): Picture | null {
  const id = mediaIdOf(link);
  if (!id) return link ? { src: link, alt } : null;
  const media = visibleMedia(input, id);
  if (media?.kind !== "image") return null;

  const crop = cropOf(link);
  const style = crop ? cropStyle(crop) : media.focalPoint && { objectPosition: media.focalPoint };
  const described = { ...(style && { style }), alt: translate(media.alt, input.locale) || alt };
  if (media.mime === "image/svg+xml") return { src: media.builtIn || mediaLink(id), ...described };
  return {
    src: imageLink(id, 1024),
    srcSet: srcSetOf(id, media.width),
    width: media.width,
    height: media.height,

    ...described,
  };
}

/** `null` for a picture whose licence has ended. */
export function libraryAlt(input: ViewInput, id: string): string | null {
  const media = input.content.find("media", id)?.data;
  return media && hasLicenceEnded(media) ? null : translate(visibleMedia(input, id)?.alt ?? {}, input.locale);
}

/** A rich text as a locale shows it. */
export function richText(input: ViewInput, translations: Translated): LocalisedText {
  const localised = localisedText(translations, input.locale);
  return { ...localised, text: withLibraryAlts(localised.text, (id) => libraryAlt(input, id)) };
}

export interface FileView {
  link: string;
  /** In bytes; 0 for a static file or one that was withdrawn. */
  size: number;
}

export function fileOf(input: ViewInput, link: string): FileView | null {
  return link ? { link, size: visibleMedia(input, mediaIdOf(link) ?? "")?.size ?? 0 } : null;
}
