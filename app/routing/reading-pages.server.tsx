import { type ComponentType, Fragment } from "react";
import { renderToString } from "react-dom/server";
import {
  createStaticHandler,
  createStaticRouter,
  type RouteObject,
  type RouterContextProvider,
  type ServerBuild,
  type StaticHandler,
  StaticRouterProvider,
} from "react-router";
import { routeIdOf } from "#domain/addresses/match.ts";
import { getOrInsert, isRecord } from "#domain/collections.ts";
import { found } from "#domain/errors.ts";
import { pageContext } from "#worker/edge/context.ts";
import { dialogTemplates } from "../features/shell/dialog-templates.server.tsx";
import { ServedContext } from "./served.ts";
import { streamPage } from "./stream-page.server.ts";

/** A route inside its layouts. The edge has matched the address already, so the router need know no others. */
function branchOf(build: ServerBuild, id: string, children?: RouteObject[]): RouteObject[] {
  const { parentId, path, index, module } = found(build.routes[id]);
  const Layout = module.Layout ?? Fragment;
  const laidOut = (Component: ComponentType | undefined) =>
    Component && (
      <Layout>
        <Component />
      </Layout>
    );
  const { loader, default: Page, ErrorBoundary } = module;
  // A locale may have its own word in place of the first.
  const anyHead = path?.replace(/(?<=^:locale\/)[^/:]+/, ":ownHead");
  const route = { id, path: anyHead, loader, element: laidOut(Page), errorElement: laidOut(ErrorBoundary) };
  const branch = [index ? { ...route, index } : { ...route, children }];
  return parentId ? branchOf(build, parentId, branch) : branch;
}

const isAwaiting = (loaded: unknown): boolean =>
  isRecord(loaded) && (Object.values(loaded).some((part) => part instanceof Promise) || isAwaiting(loaded.later));

/** Renders the same route modules for a visitor who only reads: without the router's script, and without serialising loader data. */
export function readingPages(build: ServerBuild) {
  const handlers = new Map<string, StaticHandler>();
  const { entry, hmr } = build.assets;
  const readingScripts = [...(hmr ? [hmr.runtime] : []), ...entry.imports, entry.module];

  return async (request: Request, requestContext: RouterContextProvider): Promise<Response> => {
    const page = requestContext.get(pageContext);
    const id = routeIdOf(page.route);
    const handler = getOrInsert(handlers, id, () => createStaticHandler(branchOf(build, id)));
    const context = await handler.query(request, { requestContext });
    if (context instanceof Response) return context;
    for (const error of Object.values(context.errors ?? {})) if (error instanceof Error) page.reportFailure(error);

    const tree = (
      <ServedContext
        value={{ nonce: page.nonce, consent: page.consent, dialogs: dialogTemplates(page), readingScripts }}
      >
        <StaticRouterProvider
          router={createStaticRouter(handler.dataRoutes, context)}
          context={context}
          hydrate={false}
        />
      </ServedContext>
    );
    // A page with nothing to wait for leaves in one piece either way, and React makes a string far faster than a stream.
    const body = Object.values(context.loaderData).some(isAwaiting)
      ? await streamPage(tree, page)
      : `<!DOCTYPE html>${renderToString(tree)}`;
    if (typeof body === "string") page.reportText(body);
    return new Response(body, { status: context.statusCode, headers: { "content-type": "text/html; charset=utf-8" } });
  };
}
