const YOUTUBE =
  /^https:\/\/(?:(?:www\.|m\.)?youtube\.com\/(?:watch\?(?:.*&)?v=|embed\/|shorts\/|live\/)|youtu\.be\/)([\w-]{11})/;
const VIMEO = /^https:\/\/(?:www\.|player\.)?vimeo\.com\/(?:video\/)?(\d+)(?:\/(\w+))?/;

export const EMBED_ORIGINS = ["https://www.youtube-nocookie.com", "https://player.vimeo.com"] as const;

/** The player for a link as people copy it, in the mode with the least tracking. */
export function embedAddress(link: string): string | undefined {
  const [, youtube] = YOUTUBE.exec(link) ?? [];
  if (youtube) return `${EMBED_ORIGINS[0]}/embed/${youtube}?autoplay=1`;
  const [, vimeo, unlistedKey] = VIMEO.exec(link) ?? [];
  return vimeo && `${EMBED_ORIGINS[1]}/video/${vimeo}?autoplay=1&dnt=1${unlistedKey ? `&h=${unlistedKey}` : ""}`;
}
