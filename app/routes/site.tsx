import { Suspense, lazy } from "react";
import { Outlet, useLoaderData, type LoaderFunctionArgs } from "react-router";
import { can } from "../../worker/domain/permissions.ts";
import { textBlock } from "../../worker/domain/view/compose.ts";
import { pageContext } from "../../worker/edge/context.ts";
import { Consent } from "../features/consent/consent.tsx";
import { NewsletterBanner } from "../features/newsletter/banner.tsx";
import { useDropdowns } from "../features/shell/dropdowns.ts";
import { Floating, Loading } from "../features/shell/floating.tsx";
import { Footer } from "../features/shell/footer.tsx";
import { Header } from "../features/shell/header.tsx";
import { Main } from "../features/shell/main.tsx";
import { Overlays } from "../features/shell/overlays.tsx";
import { wordsFor } from "../i18n/messages.server.ts";
import { useWords } from "../i18n/words.ts";
import { useHydrated, useSite } from "../routing/site.ts";

const StaffBar = lazy(() => import("../features/shell/staff-bar.tsx"));
const EditLayer = lazy(() => import("../features/editing/edit-layer.tsx"));

export async function loader({ context }: LoaderFunctionArgs) {
  const { services, locale, viewer, query, rule } = context.get(pageContext);
  const core = await services.site.core();
  if (!core.site.live && !viewer.staff) return { shell: null };

  const search = new URLSearchParams([...query].filter(([name]) => name !== "_routes"));
  return {
    shell: {
      navigation: core.navigation,
      market: core.market,
      analytics: core.site.analytics,
      disclaimer: textBlock(core, "footer-disclaimer", can(viewer, "texts:write")),
      query: search.size > 0 ? `?${search}` : "",
      invitesToNewsletter: !viewer.staff && !viewer.professional && rule.indexed,
    },
    words: wordsFor(locale, "consent", "search"),
  };
}

/** A component of its own, since whatever asks `useHydrated` renders twice, and here that would be both menus. */
function Editing() {
  return <Suspense>{useHydrated() && <EditLayer />}</Suspense>;
}

export default function SiteLayout() {
  const { shell } = useLoaderData<typeof loader>();
  const { brand, staff } = useSite();
  const words = useWords("shell");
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
        {words.skip}
      </a>
      <Consent analytics={shell.analytics} />
      {staff && <StaffBar staff={staff} />}
      {brand.demo && (
        <aside className="demo-notice" aria-label="Demo">
          {words.demo}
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
