import { inLocale, pathTo } from "#domain/addresses/paths.ts";
import { own, unique } from "#domain/collections.ts";
import { BUILT_IN_PAGES } from "#domain/content-types/page.ts";
import { editPath, titleOf } from "#domain/content/screens.ts";
import { type Locale, marketOf } from "#domain/locales.ts";
import type { MessageId } from "#domain/messages.ts";
import { composePage, wordsOf } from "#domain/view/compose.ts";
import type { SiteView } from "#domain/view/site.ts";
import type { Snapshot } from "#domain/view/snapshot.ts";
import { translatorFor } from "#messages/index.ts";
import type { ItemLink } from "../content/titles.ts";
import type { AppContext } from "../context.ts";
import { fromEachSite } from "../site.ts";
import { STATEMENT_PAGE } from "./accessibility.ts";

// What visitors would miss, judged by the view that they get.

/** Every market needs these, whatever their paths are now. */
const REQUIRED_PAGES = ["impressum", "datenschutz"];

function hasOnlyTitle(site: SiteView, path: string): boolean {
  const outline = own(site.pages, path);
  const { sections = [] } = outline ? composePage(site, outline) : {};
  const hasMore = sections.some(({ isEmpty, image }) => isEmpty === false || image);
  return !hasMore && !wordsOf({ sections: sections.map(({ header: _, ...section }) => section) });
}

/** One link for each page, with the locales in which it has the fault. */
function byPage(faults: { id: string; title: string; href: string; locale: Locale }[]): ItemLink[] {
  return [...Map.groupBy(faults, ({ id }) => id).values()].flatMap((same) =>
    same
      .slice(0, 1)
      .map(({ title, href }) => ({ title: `${title} (${same.map(({ locale }) => locale).join(", ")})`, href })),
  );
}

export async function gaps(
  context: AppContext,
  settings: Snapshot,
): Promise<{ label: MessageId; places: ItemLink[] }[]> {
  const { activeLocales } = settings.setting("site");
  const ofLocales = await fromEachSite(context, activeLocales, "public", (site) =>
    Object.entries(site.pages).map(([path, { id, title }]) => ({
      id,
      title,
      locale: site.locale,
      href: inLocale(site.locale, path),
      // The catalogue and its kind are filled by code.
      isBare: !own(BUILT_IN_PAGES, id) && hasOnlyTitle(site, path),
    })),
  );
  const pages = ofLocales.flat();
  const lacking = activeLocales.flatMap((locale) =>
    REQUIRED_PAGES.flatMap((id) => {
      const page = pages.find((one) => one.id === id && one.locale === locale);
      const absent = { id, locale, title: id, href: editPath({ type: "page", id }, context.locale) ?? "" };
      return page && !page.isBare ? [] : [page ?? absent];
    }),
  );

  const t = translatorFor(context.locale);
  const withoutStatement = activeLocales
    .filter((locale) => !pages.some((one) => one.id === STATEMENT_PAGE && one.locale === locale && !one.isBare))
    .map((locale) => ({
      id: STATEMENT_PAGE,
      locale,
      title: t("shell.accessibility"),
      href: pathTo("office/pages", context.locale),
    }));
  const markets = unique(activeLocales.map(marketOf)).map((id) => {
    const [key, data] = [{ type: "market", id } as const, settings.setting("market", id)];
    return {
      ...data,
      link: { title: titleOf(key, data, context.locale, t), href: editPath(key, context.locale) ?? "" },
    };
  });
  const without = (has: (market: (typeof markets)[number]) => unknown) =>
    markets.filter((one) => !has(one)).map(({ link }) => link);
  return [
    { label: "office.launch.emptyLegalPages", places: byPage(lacking) },
    { label: "office.launch.noStatement", places: byPage(withoutStatement) },
    {
      label: "office.launch.barePages",
      places: byPage(pages.filter(({ id, isBare }) => isBare && !REQUIRED_PAGES.includes(id))),
    },
    {
      label: "office.launch.noCompanyData",
      places: without(
        ({ company }) => company.name && company.street && company.place && (company.email || company.phone),
      ),
    },
    { label: "office.launch.noStaffEmail", places: without(({ staffEmail }) => staffEmail) },
  ];
}
