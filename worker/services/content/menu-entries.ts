import type { Data } from "#domain/content-types/index.ts";
import { DEFAULT_NAVIGATION } from "#domain/content-types/navigation.ts";
import { valueAt, withValueAt } from "#domain/content/walk.ts";
import { AppError, found, invalid } from "#domain/errors.ts";
import { type Locale, translate } from "#domain/locales.ts";
import type { MessageId, Translator } from "#domain/messages.ts";
import { requirePermission } from "#domain/permissions.ts";
import type { Item } from "#domain/view/snapshot.ts";
import type { Named } from "#domain/view/text.ts";
import { translatorFor } from "#messages/index.ts";
import { findItem } from "#worker/platform/content/items.ts";
import { asIn, readSnapshot } from "#worker/platform/content/queries.ts";
import type { AppContext } from "../context.ts";
import { FROM_PUBLISHED } from "./versions.ts";
import { write } from "./write.ts";

// Adding a page to the menu, from the page itself.

type Menus = Data<"navigation">;

/** The navigation that the context's locale shows, as it is live or in the release being worked on. */
async function shownNavigation({ env, release, locale }: AppContext): Promise<Item<"navigation">> {
  const content = await readSnapshot(env, ["navigation"], asIn(release));
  return found(
    content.all("navigation").find(({ data }) => data.locales.includes(locale)) ??
      content.find("navigation", DEFAULT_NAVIGATION),
  );
}

/** The lists that can take a link, by their dotted path. */
function placesIn({ menu, footer }: Menus, locale: Locale, t: Translator): Named[] {
  const groups = (name: "menu" | "footer", label: MessageId, all: Menus["footer"]) =>
    all.map((group, index) => ({
      id: `${name}.${index}.links`,
      name: t(label, { group: translate(group.label, locale) || group.target }),
    }));
  return [
    { id: "menu", name: t("editing.menuTop") },
    ...groups("menu", "editing.menuBelow", menu),
    ...groups("footer", "editing.footerBelow", footer),
    { id: "legal", name: t("fields.legalLinks") },
  ];
}

export async function menuPlaces(context: AppContext) {
  requirePermission(context.viewer, "content:write");
  const { data, revision } = await shownNavigation(context);
  return { name: data.name, revision, places: placesIn(data, context.locale, translatorFor(context.locale)) };
}

export type MenuPlaces = Awaited<ReturnType<typeof menuPlaces>>;

/** The entry takes the page's title, and shows wherever and whenever the page does. */
export async function addToMenu(
  context: AppContext,
  pageId: string,
  place: string,
  seenRevision: number,
): Promise<void> {
  requirePermission(context.viewer, "content:write");
  const [{ id, data, revision }, page] = await Promise.all([
    shownNavigation(context),
    findItem(context.env, { type: "page", id: pageId }),
  ]);
  if (revision !== seenRevision) throw new AppError("conflict", "errors.changedMeanwhile");
  const path = found(
    placesIn(data, context.locale, translatorFor(context.locale)).find((one) => one.id === place),
  ).id.split(".");
  const [links, target] = [valueAt(data, path) as Menus["legal"], `/${found(page).data.path}`];
  if (links.some((link) => link.target === target)) throw invalid({ place: "errors.alreadyInMenu" });
  const from = context.release ? undefined : FROM_PUBLISHED;
  await write(context, {
    type: "navigation",
    id,
    action: "publish",
    from,
    revision,
    data: withValueAt(data, path, [...links, { target }]),
  });
}
