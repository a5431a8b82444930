import { Fragment, lazy } from "react";
import { Outlet, useLoaderData, type LoaderFunctionArgs } from "react-router";
import { NAMED_ROUTES, allowsAnalytics } from "#domain/addresses/match.ts";
import { footerRoutes } from "#domain/addresses/menus.ts";
import { inLocale } from "#domain/addresses/paths.ts";
import { own } from "#domain/collections.ts";
import { fieldMenus } from "#domain/content/screens.ts";
import { can, editableLocales } from "#domain/permissions.ts";
import { textBlock } from "#domain/view/compose.ts";
import { messagesFor } from "#messages/index.ts";
import afterContent from "#site/slots/after-content.ts";
import banners from "#site/slots/banners.ts";
import ownFooter from "#site/theme/footer.ts";
import ownHeader from "#site/theme/header.ts";
import { pageContext } from "#worker/edge/context.ts";
import { modulePages } from "#worker/module/loading.ts";
import type { Shell } from "#worker/module/pages.ts";
import { navigationOf, withLinks } from "#worker/services/addresses/links.ts";
import { approvalNumberOf } from "#worker/services/releases/approval-numbers.ts";
import { analyticsFor, readSite } from "#worker/services/site.ts";
import { ConsentBanner } from "../features/consent/consent.tsx";
import LoadedEditLayer from "../features/editing/edit-layer.tsx";
import PreviewNotice from "../features/releases/preview-notice.tsx";
import { Floating, Loading } from "../features/shell/floating.tsx";
import { Footer } from "../features/shell/footer.tsx";
import { Header } from "../features/shell/header.tsx";
import { Main } from "../features/shell/main.tsx";
import { Notice } from "../features/shell/notice.tsx";
import LoadedStaffBar from "../features/shell/staff-bar.tsx";
import { TrainingNotice } from "../features/shell/training-notice.tsx";
import { searchOf } from "../routing/handlers.server.ts";
import { useT } from "../routing/messages.tsx";
import { useRootData } from "../routing/root-data.ts";
import { Slot } from "../ui/slot.tsx";
import { themed } from "../ui/themed.tsx";

// Only staff load this route in the browser, so there these come with it. The Worker loads them when staff first ask.
const StaffBar = import.meta.env.SSR ? lazy(() => import("../features/shell/staff-bar.tsx")) : LoadedStaffBar;
const EditLayer = import.meta.env.SSR ? lazy(() => import("../features/editing/edit-layer.tsx")) : LoadedEditLayer;

export async function loader(args: LoaderFunctionArgs) {
  const { context, locale, viewer, query, route, path, item } = args.context.get(pageContext);
  const site = await readSite(context);
  if (!site.settings.live && !viewer.staff && !context.shownRelease) return { shell: null };

  const block = (id: string) => withLinks(context, site, textBlock(site, id, can(viewer, "texts:write")));
  const mayEdit = editableLocales(viewer).includes(locale);
  const added = (await modulePages()).map(async (pages) => pages.shell?.({ context, site, route, block }));
  const further = (await modulePages()).map(async (pages) => (await pages.footerRoutes?.(context)) ?? []);
  const page = own(site.pages, path);
  const shown = route.item && item ? { type: route.item, id: item.id } : page && { type: "page" as const, id: page.id };
  // While D1 is down, the page is served without it.
  const approval =
    site.showsApprovalNumber && shown ? await approvalNumberOf(context, shown).catch(() => undefined) : undefined;
  const ofModules = Object.assign({}, ...(await Promise.all(added))) as Shell;
  return {
    shell: {
      ...ofModules,
      navigation: await navigationOf(context, site),
      market: site.market,
      analytics: analyticsFor(context, site, route),
      // Analytics on the next page would read this one's address as the referrer.
      hidesAddress: !route.access && !allowsAnalytics(route),
      footerRoutes: [...footerRoutes(site.directory, locale), ...(await Promise.all(further)).flat()],
      disclaimer: await block("footer-disclaimer"),
      query: searchOf(query),
      hasWords: route.searchesWords,
      approval,
      dialogs: Object.fromEntries(
        NAMED_ROUTES.flatMap(({ path: address, dialog }) =>
          dialog ? [[inLocale(locale, address, site.heads), dialog]] : [],
        ),
      ),
      ...(!viewer.staff && context.shownRelease && { previewed: context.shownRelease.name }),
      fieldMenus: mayEdit ? fieldMenus(locale, !can(viewer, "content:write")) : undefined,
    },
    messages: messagesFor(locale, "consent"),
  };
}

export default function SiteLayout() {
  const t = useT();
  const { shell } = useLoaderData<typeof loader>();
  const { brand, staff, locale, path } = useRootData();
  if (!shell)
    return (
      <main className="standalone">
        <Outlet />
      </main>
    );

  const { navigation, market } = shell;
  const Layer = staff?.editableLocales.length ? EditLayer : Fragment;
  return (
    <Layer>
      <a className="skip" href="#content">
        {t("shell.skip")}
      </a>
      {shell.hidesAddress && <meta name="referrer" content="strict-origin" />}
      <ConsentBanner analytics={shell.analytics} here={inLocale(locale, path) + shell.query} />
      {staff && <StaffBar staff={staff} />}
      <TrainingNotice />
      {shell.previewed && <PreviewNotice name={shell.previewed} />}
      {brand.demo && !staff && (
        <aside className="demo-notice" aria-label="Demo">
          {t("shell.demo")}
        </aside>
      )}
      <Slot parts={banners} shell={shell} />
      {themed(ownHeader, { shell }, <Header shell={shell} query={shell.query} hasWords={shell.hasWords} />)}
      <Main>
        <Outlet />
        <Slot parts={afterContent} shell={shell} />
      </Main>
      {themed(
        ownFooter,
        { shell },
        <Footer navigation={navigation} market={market} disclaimer={shell.disclaimer} routes={shell.footerRoutes} />,
      )}
      {shell.approval && (
        <aside className="small-print" aria-label={shell.approval}>
          {t("shell.approvalNumber", { number: shell.approval })}
        </aside>
      )}
      <Floating bubbles={navigation.bubbles} dialogs={shell.dialogs} />
      <Loading />
      <Notice />
    </Layer>
  );
}
