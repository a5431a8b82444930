import { type ReactNode, use, useEffect, useMemo } from "react";
import { Link, useLocation, useMatches, useRouteLoaderData } from "react-router";
import type { Catalogue } from "#domain/messages.ts";
import { LinkElement, type LinkProps } from "../ui/link.tsx";
import { AddMessages, StaffMessages } from "./messages.tsx";
import { routerKnows } from "./own-addresses.ts";
import { announcePage } from "./page-events.client.ts";
import { RootContext, type RootData, useRootData } from "./root-data.ts";

function RouterLink({ href, ...rest }: LinkProps) {
  const isKnown = routerKnows(href, useRootData().heads);
  return <Link to={href} prefetch={isKnown ? "intent" : "none"} discover="none" reloadDocument={!isKnown} {...rest} />;
}

/** Set by an effect, and so in the browser alone. No state would do, since the router mounts its error page afresh. */
let lastRootData: RootData | undefined;

/** The root's data. A navigation that fails leaves the router without it, and the error page still needs its language. */
export function useLastRootData(): RootData | undefined {
  const loaded = useRouteLoaderData<RootData>("root");
  useEffect(() => {
    lastRootData = loaded ?? lastRootData;
  }, [loaded]);
  return loaded ?? lastRootData;
}

/** Hands what the router knows to components that do not use it: the root's data, all loaders' `messages`, and its links. */
export function PageProviders({ site, children }: { site: RootData; children: ReactNode }) {
  const matches = useMatches();
  const ofStaff = use(StaffMessages);
  const messages = useMemo(() => {
    const loaded = matches.map(({ loaderData }) => (loaderData as { messages?: Catalogue } | undefined)?.messages);
    return Object.assign({}, ofStaff, site.messages, ...loaded) as Catalogue;
  }, [ofStaff, site, matches]);
  const { key } = useLocation();
  // oxlint-disable-next-line react/exhaustive-effect-dependencies -- Every navigation is announced.
  useEffect(() => announcePage(), [key]);

  // The server writes the same markup without the router's hooks, which are a tenth of a page's rendering.
  const isRouted = !import.meta.env.SSR && site.staff;
  return (
    <RootContext value={site}>
      <LinkElement value={isRouted ? RouterLink : "a"}>
        <AddMessages messages={messages}>{children}</AddMessages>
      </LinkElement>
    </RootContext>
  );
}
