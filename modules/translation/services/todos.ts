import { can, DEFAULT_LOCALE, editableLocales, labelOf, msg, pathTo, QUEUE_COUNTED, reviewedLocales } from "offizin";
import { type AppContext, inTurn, linkTo, type Queue, readSite, TASKS_SHOWN } from "offizin/server";
import { withHiddenDirections } from "./outdated.ts";
import { countTasks } from "./tasks.ts";

/** Each task leads an editor to the product's form, and a reviewer to the workbench. */
export async function hiddenDirections(context: AppContext): Promise<Queue> {
  const { viewer } = context;
  const { activeLocales } = (await readSite(context)).settings;
  const locales = editableLocales(viewer).filter((one) => activeLocales.includes(one));
  const hidden = locales.length > 0 ? await withHiddenDirections(context, locales, QUEUE_COUNTED + 1) : [];
  const workbench = (locale: string) => pathTo("office/translations", context.locale, { query: { locale } });
  const tasks = hidden.slice(0, TASKS_SHOWN).map((product) => {
    const { title, href } = linkTo(context, product);
    return {
      title: { text: `${title} · ${labelOf(product.locale)}` },
      href: can(viewer, "content:write")
        ? `${href}?tab=${product.locale}`
        : `${workbench(product.locale)}&q=${product.id}`,
    };
  });
  return {
    label: "office.start.hiddenDirections",
    href: workbench(hidden[0]?.locale ?? ""),
    count: hidden.length,
    tasks,
  };
}

export async function translationQueues(context: AppContext): Promise<Queue[]> {
  const { viewer } = context;
  const { activeLocales } = (await readSite(context)).settings;
  const reviewed = reviewedLocales(viewer.staff?.roles);
  const locales = editableLocales(viewer).filter(
    (one) => one !== DEFAULT_LOCALE && (activeLocales.includes(one) || reviewed.includes(one)),
  );
  return inTurn(locales, async (locale) => ({
    label: msg("office.start.toTranslate", { locale: labelOf(locale) }),
    href: pathTo("office/translations", context.locale, { query: { locale } }),
    ...(await countTasks(context, locale, QUEUE_COUNTED + 1)),
    tasks: [],
  }));
}
