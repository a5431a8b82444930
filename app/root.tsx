import { type ReactNode, use, useEffect, useState } from "react";
import { preload } from "react-dom";
import { Links, Outlet, Scripts, ScrollRestoration, type LoaderFunctionArgs } from "react-router";
import { officeMenu } from "#domain/addresses/menus.ts";
import { inLocale, routePath } from "#domain/addresses/paths.ts";
import { labelOf, languageTag, type Locale, marketOf } from "#domain/locales.ts";
import { accountsOf, can, editableLocales, offeredLocales } from "#domain/permissions.ts";
import { messagesFor, projectMessagesFor } from "#messages/index.ts";
import { pageContext } from "#worker/edge/context.ts";
import { addressIn, alternatesOf } from "#worker/services/addresses/other-locales.ts";
import { workingOptions } from "#worker/services/releases/lists.ts";
import { isIndexable, readSite } from "#worker/services/site.ts";
import { ErrorPage } from "./features/shell/error-page.tsx";
import { NOTE_CLICKS } from "./islands/early-clicks.ts";
import { UNTIL_SCROLLED, prefetchRules } from "./routing/inline-scripts.ts";
import { PageProviders, useLastRootData } from "./routing/page-providers.tsx";
import { ServedContext } from "./routing/served.ts";
import fraunces from "./ui/fonts/fraunces.woff2?url";
import newsreader from "./ui/fonts/newsreader.woff2?url";
import sans from "./ui/fonts/source-sans-3.woff2?url";
import { InlineScript } from "./ui/inline-script.tsx";
import stylesheet from "./styles.css?url";

export async function loader(args: LoaderFunctionArgs) {
  const page = args.context.get(pageContext);
  const { context, locale, ownPath, heads, route, viewer, origin, preview } = page;
  const [site, working] = await Promise.all([readSite(context), workingOptions(context)]);
  const { brand, settings } = site;
  const [head = "", id] = page.path.split("/");
  const switchTo = (other: Locale) =>
    addressIn(site, page, other) ?? inLocale(other, routePath("switched", { from: locale, head, id }));
  return {
    locale,
    lang: languageTag(locale),
    market: marketOf(locale),
    origin,
    path: ownPath,
    heads,
    brand,
    indexed: (route.indexed ?? false) && isIndexable(context.env, settings) && !preview,
    ...(context.env.TRAINING && { trainingNotice: page.t("shell.training") }),
    alternates: await alternatesOf(context, site, page),
    switcher: offeredLocales(viewer, settings.activeLocales).map((other) => ({
      locale: other,
      label: labelOf(other),
      href: switchTo(other),
    })),
    accounts: accountsOf(viewer),
    professional: viewer.professional && { name: viewer.professional.name },
    staff: viewer.staff && {
      id: viewer.staff.id,
      name: viewer.staff.name,
      menu: officeMenu(viewer, locale),
      editableLocales: editableLocales(viewer),
      activeLocales: settings.activeLocales,
      editsContent: can(viewer, "content:write"),
      timeZone: settings.timeZone,
      messagesFile: `/assets/messages/${import.meta.env.BUILD_ID}/${locale}`,
      preview,
      holding: !settings.live,
      release: context.shownRelease,
      working: can(viewer, "releases:read") ? working : undefined,
      switchesAudience: can(viewer, "content:read"),
      /** Only professionals see this page, so its uploads are closed to others. */
      isClosedPage: route.access === "professional:read",
    },
    messages: {
      ...projectMessagesFor(locale),
      ...messagesFor(locale, "shell"),
    },
  };
}

// Inline, since the browser may look for it before the stylesheet has come, and then aborts the transition with an error.
const TRANSITIONS = "@media not (prefers-reduced-motion){@view-transition{navigation:auto}}";

const HEADING_FONTS = { newsreader, fraunces };

export function Layout({ children }: { children: ReactNode }) {
  const site = useLastRootData();
  const { nonce, consent, dialogs, readingScripts } = use(ServedContext) ?? {};
  const { look, font = "newsreader", favicon = "/favicon.svg" } = site?.brand ?? {};
  // Staff keep the language that they began in, when a preview leads them into another locale.
  const [messagesFile] = useState(site?.staff?.messagesFile);
  // After the effects of all that the page holds, which ask for its other scripts.
  useEffect(() => document.body.removeAttribute("data-hydrating"), []);
  const textFont = look?.ownFonts.text ?? sans;
  for (const file of [look?.ownFonts.heading ?? (font === "sans" ? textFont : HEADING_FONTS[font]), textFont])
    preload(file, { as: "font", type: "font/woff2", crossOrigin: "anonymous" });

  return (
    <html
      lang={site?.lang ?? "de"}
      data-consent={consent}
      data-heads={site?.staff && JSON.stringify(site?.heads)}
      data-accounts={site?.accounts || undefined}
      {...look?.attributes}
      style={look?.tokens}
      suppressHydrationWarning
    >
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href={favicon} />
        {/* Ours lies where phones look by themselves. */}
        {favicon !== "/favicon.svg" && <link rel="apple-touch-icon" href={favicon} />}
        <style>{TRANSITIONS + (look?.fontFaces ?? "")}</style>
        <link rel="stylesheet" href={stylesheet} />
        {!readingScripts && <Links />}
        {messagesFile && <link id="messages" rel="preload" as="fetch" crossOrigin="anonymous" href={messagesFile} />}
        <InlineScript code={NOTE_CLICKS} />
        {readingScripts && <InlineScript code={UNTIL_SCROLLED} />}
        {readingScripts?.map((src) => (
          <script key={src} type="module" src={src} nonce={nonce} />
        ))}
      </head>
      <body data-hydrating={readingScripts ? undefined : ""}>
        {site ? (
          <PageProviders site={site}>
            {children}
            <template id="dialogs" dangerouslySetInnerHTML={dialogs ? { __html: dialogs } : undefined} />
          </PageProviders>
        ) : (
          children
        )}
        {readingScripts ? (
          site && <InlineScript type="speculationrules" code={prefetchRules(site.locale)} />
        ) : (
          <>
            <ScrollRestoration />
            <Scripts />
          </>
        )}
      </body>
    </html>
  );
}

export default function Root() {
  return <Outlet />;
}

export function ErrorBoundary() {
  return (
    <main className="standalone">
      <ErrorPage />
    </main>
  );
}
