import fraunces from "@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2?url";
import newsreader from "@fontsource-variable/newsreader/files/newsreader-latin-wght-normal.woff2?url";
import sans from "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2?url";
import type { CSSProperties, ReactNode } from "react";
import { preload } from "react-dom";
import { Links, Outlet, Scripts, ScrollRestoration, useRouteLoaderData, type LoaderFunctionArgs } from "react-router";
import { officeMenu } from "#domain/addresses/menus.ts";
import { findPage } from "#domain/addresses/resolve.ts";
import { labelOf, languageTag, marketOf } from "#domain/locales.ts";
import { can, editableLocales, offeredLocales } from "#domain/permissions.ts";
import { messagesFor, staffMessagesFor } from "#messages/index.ts";
import { pageContext } from "#worker/edge/context.ts";
import { workingOptions } from "#worker/services/releases/lists.ts";
import { readSite } from "#worker/services/site.ts";
import { ErrorPage } from "./features/shell/error-page.tsx";
import { PageMessages } from "./routing/messages.tsx";
import type { RootData } from "./routing/root-data.ts";
import "./styles.css";

export async function loader(args: LoaderFunctionArgs) {
  const { context, locale, path, route, viewer, origin, preview } = args.context.get(pageContext);
  const [{ brand, settings, directory }, working] = await Promise.all([readSite(context), workingOptions(context)]);
  return {
    locale,
    lang: languageTag(locale),
    market: marketOf(locale),
    origin,
    path,
    brand,
    indexed: (route.indexed ?? false) && settings.live && !preview,
    alternates: settings.activeLocales.filter((other) => findPage(directory, other, path.split("/"))),
    switcher: offeredLocales(viewer, settings.activeLocales).map((other) => ({ locale: other, label: labelOf(other) })),
    professional: viewer.professional?.name,
    staff: viewer.staff && {
      name: viewer.staff.name,
      menu: officeMenu(viewer, locale),
      editableLocales: editableLocales(viewer),
      editsContent: can(viewer, "content:write"),
      timeZone: settings.timeZone,
      preview,
      holding: !settings.live,
      release: context.shownRelease,
      working: can(viewer, "releases:read") ? working : undefined,
      switchesAudience: preview && can(viewer, "content:read"),
    },
    messages: {
      ...messagesFor(locale, "shell"),
      ...(viewer.staff && staffMessagesFor(locale, "menu", "editing", "releases")),
    },
  };
}

const HEADING_FONTS = { newsreader, fraunces, sans };

export function Layout({ children }: { children: ReactNode }) {
  const site = useRouteLoaderData<RootData>("root");
  const { colours = {}, font = "newsreader", favicon = "/favicon.svg" } = site?.brand ?? {};
  for (const file of [HEADING_FONTS[font], sans])
    preload(file, { as: "font", type: "font/woff2", crossOrigin: "anonymous" });
  const tokens = Object.fromEntries(
    Object.entries(colours).map(([name, colour]) => [`--${name}`, colour]),
  ) as CSSProperties;

  return (
    <html lang={site?.lang ?? "de"} data-font={font} style={tokens}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href={favicon} />
        <link rel="apple-touch-icon" href={favicon === "/favicon.svg" ? "/apple-touch-icon.png" : favicon} />
        <Links />
      </head>
      <body>
        {site ? <PageMessages>{children}</PageMessages> : children}
        <ScrollRestoration />
        <Scripts />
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
