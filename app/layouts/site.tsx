import { Suspense, lazy } from "react";
import { Outlet, useLoaderData, type LoaderFunctionArgs } from "react-router";
import { can } from "#domain/permissions.ts";
import { textBlock } from "#domain/view/compose.ts";
import { messagesFor } from "#messages/index.ts";
import { pageContext } from "#worker/edge/context.ts";
import { readSite } from "#worker/services/site.ts";
import { Consent } from "../features/consent/consent.tsx";
import { NewsletterBanner } from "../features/newsletter/banner.tsx";
import { useDropdowns } from "../features/shell/dropdowns.ts";
import { Floating, Loading } from "../features/shell/floating.tsx";
import { Footer } from "../features/shell/footer.tsx";
import { Header } from "../features/shell/header.tsx";
import { Main } from "../features/shell/main.tsx";
import { Overlays } from "../features/shell/overlays.tsx";
import { searchOf } from "../routing/handlers.server.ts";
import { useT } from "../routing/messages.tsx";
import { useHydrated, useRootData } from "../routing/root-data.ts";

const StaffBar = lazy(() => import("../features/shell/staff-bar.tsx"));
const PreviewNotice = lazy(() => import("../features/releases/preview-notice.tsx"));
const EditLayer = lazy(() => import("../features/editing/edit-layer.tsx"));

export async function loader(args: LoaderFunctionArgs) {
  const { context, locale, viewer, query, route } = args.context.get(pageContext);
  const site = await readSite(context);
  if (!site.settings.live && !viewer.staff && !context.shownRelease) return { shell: null };

  return {
    shell: {
      navigation: site.navigation,
      market: site.market,
      analytics: site.settings.analytics,
      disclaimer: textBlock(site, "footer-disclaimer", can(viewer, "texts:write")),
      query: searchOf(query),
      ...(!viewer.staff && context.shownRelease && { previewed: context.shownRelease.name }),
      invitesToNewsletter: !viewer.staff && !viewer.professional && route.indexed,
    },
    messages: messagesFor(locale, "consent", "search"),
  };
}

/** A component of its own, since whatever asks `useHydrated` renders twice, and here that would be both menus. */
function Editing() {
  return <Suspense>{useHydrated() && <EditLayer />}</Suspense>;
}

export default function SiteLayout() {
  const t = useT();
  const { shell } = useLoaderData<typeof loader>();
  const { brand, staff } = useRootData();
  useDropdowns();
  if (!shell)
    return (
      <main className="standalone">
        <Outlet />
      </main>
    );

  const { navigation, market } = shell;
  return (
    <>
      <a className="skip" href="#content">
        {t("shell.skip")}
      </a>
      <Consent analytics={shell.analytics} />
      {staff && <StaffBar staff={staff} />}
      {shell.previewed && <PreviewNotice name={shell.previewed} />}
      {brand.demo && (
        <aside className="demo-notice" aria-label="Demo">
          {t("shell.demo")}
        </aside>
      )}
      <Header menu={navigation.menu} cart={market.cart} professionals={market.professionals} query={shell.query} />
      <Main>
        <Outlet />
        {shell.invitesToNewsletter && <NewsletterBanner />}
      </Main>
      <Footer navigation={navigation} market={market} disclaimer={shell.disclaimer} />
      <Floating bubbles={navigation.bubbles} />
      <Loading />
      <Overlays />
      {!!staff?.editableLocales.length && <Editing />}
    </>
  );
}
