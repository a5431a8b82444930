import fraunces from "@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2?url";
import newsreader from "@fontsource-variable/newsreader/files/newsreader-latin-wght-normal.woff2?url";
import sans from "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2?url";
import type { CSSProperties, ReactNode } from "react";
import { preload } from "react-dom";
import { Links, Outlet, Scripts, ScrollRestoration, useRouteLoaderData, type LoaderFunctionArgs } from "react-router";
import { findPage } from "../worker/domain/addresses.ts";
import { labelOf, languageTag, marketOf } from "../worker/domain/locales.ts";
import { can, editableLocales, offeredLocales } from "../worker/domain/permissions.ts";
import { pageContext } from "../worker/edge/context.ts";
import { officeMenu } from "./features/back-office/menu.server.ts";
import { ErrorPage } from "./features/shell/error-page.tsx";
import { wordsFor } from "./i18n/messages.server.ts";
import type { Site } from "./routing/site.ts";
import "./ui/styles/index.css";

export async function loader({ context }: LoaderFunctionArgs) {
  const { services, locale, path, rule, viewer, origin, preview } = context.get(pageContext);
  const { brand, site, directory } = await services.site.core();
  return {
    locale,
    lang: languageTag(locale),
    market: marketOf(locale),
    origin,
    path,
    brand,
    indexed: (rule.indexed ?? false) && site.live && !preview,
    alternates: site.activeLocales.filter((other) => findPage(directory, other, path.split("/"))),
    switcher: offeredLocales(viewer, site.activeLocales).map((other) => ({ locale: other, label: labelOf(other) })),
    professional: viewer.professional?.name,
    staff: viewer.staff && {
      name: viewer.staff.name,
      menu: officeMenu(viewer),
      editableLocales: editableLocales(viewer),
      editsContent: can(viewer, "content:write"),
      timeZone: site.timeZone,
      preview,
      holding: !site.live,
    },
    words: wordsFor(locale, "shell"),
  };
}

const HEADING_FONTS = { newsreader, fraunces, sans };

export function Layout({ children }: { children: ReactNode }) {
  const site = useRouteLoaderData<Site>("root");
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
        {children}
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
