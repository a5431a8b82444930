import type { ReactNode } from "react";
import { preloadModule } from "react-dom";
import {
  ServerRouter,
  isRouteErrorResponse,
  type EntryContext,
  type HandleErrorFunction,
  type RouterContextProvider,
} from "react-router";
import { staffCatalogueFor } from "#messages/index.ts";
import { pageContext } from "#worker/edge/context.ts";
import { dialogTemplates } from "./features/shell/dialog-templates.server.tsx";
import { StaffMessages } from "./routing/messages.tsx";
import { ServedContext } from "./routing/served.ts";
import { streamPage } from "./routing/stream-page.server.ts";

export const streamTimeout = 5000;

const LOW = { as: "script", fetchPriority: "low" } as const;

/** The first request for a script sets its priority, and the router's own would compete with the hero picture and the fonts. */
function ScriptsLast({ of: { url, entry, routes }, children }: { of: EntryContext["manifest"]; children: ReactNode }) {
  const scripts = [entry, ...Object.values(routes)].flatMap((part) =>
    part ? [part.module, ...(part.imports ?? [])] : [],
  );
  for (const script of [url, ...scripts]) preloadModule(script, LOW);
  return children;
}

export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  router: EntryContext,
  context: RouterContextProvider,
): Promise<Response> {
  const page = context.get(pageContext);
  const { nonce, consent } = page;
  // The router builds a tree of all the routes that it is given, for every page. It needs only those that matched.
  const routes = Object.fromEntries(
    router.staticHandlerContext.matches.map(({ route: { id } }) => [id, router.manifest.routes[id]]),
  );
  const matched = { ...router, manifest: { ...router.manifest, routes } };

  const body = await streamPage(
    <ServedContext value={{ nonce, consent, dialogs: dialogTemplates(page) }}>
      <ScriptsLast of={matched.manifest}>
        <StaffMessages value={staffCatalogueFor(page.locale)}>
          <ServerRouter context={matched} url={request.url} nonce={nonce} />
        </StaffMessages>
      </ScriptsLast>
    </ServedContext>,
    page,
  );
  headers.set("content-type", "text/html; charset=utf-8");
  return new Response(body, { status, headers });
}

export const handleError: HandleErrorFunction = (error, { request, context }) => {
  if (!request.signal.aborted && !isRouteErrorResponse(error)) context.get(pageContext).reportFailure(error);
};
