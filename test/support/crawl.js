const decoded = (address) => address.replaceAll("&amp;", "&").split("#")[0];

/** Follows every link and picture from a locale's root. It tells the pages by path, and what did not answer 200. */
export async function crawl(site, locale, options) {
  const queue = new Set([`/${locale}`]);
  const pages = new Map();
  const broken = [];
  for (const path of queue) {
    const { status, headers, text } = await site.ask(path, options);
    if (status !== 200) broken.push(`${status} ${path}`);
    if (!headers.get("content-type")?.includes("html")) continue;
    pages.set(path, text);
    for (const [, address] of text.matchAll(/ (?:href|src|srcSet)="(\/[^" ]*)/g)) {
      const isOtherLocale = /^\/\w\w-\w\w\b/.test(address) && !address.startsWith(`/${locale}`);
      if (!isOtherLocale) queue.add(decoded(address));
    }
  }
  return { pages, broken };
}

export const visibleText = (html) => html.replace(/<script[^]*?<\/script>|<[^>]*>/g, " ");
