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
import { isRecord } from "#domain/collections.ts";
import { found } from "#domain/errors.ts";
import { FROM_SCRIPT, REFUSAL } from "#domain/preferences.ts";
import { pageContext } from "#worker/edge/context.ts";
import { dialogTemplates } from "../features/shell/dialog-templates.server.tsx";
import { refusals } from "./handlers.server.ts";
import { inlineScripts } from "./inline-scripts.ts";
import type { Failure } from "./outcome.ts";
import { ServedContext } from "./served.ts";
import { streamPage, wholePage } from "./stream-page.server.ts";

/** What `vite/reading-build.ts` makes. */
interface ReadingBuild {
  assets: ServerBuild["assets"];
  routes: Record<
    string,
    {
      parentId?: string;
      path?: string;
      index?: boolean;
      load(): Promise<NonNullable<ServerBuild["routes"][string]>["module"]>;
    }
  >;
}

/** A route inside its layouts. The edge has matched the address already, so the router need know no others. */
async function branchOf(build: ReadingBuild, id: string, children?: RouteObject[]): Promise<RouteObject[]> {
  const { parentId, path, index, ...lazy } = found(build.routes[id]);
  const module = await lazy.load();
  const Layout = module.Layout ?? Fragment;
  const laidOut = (Component: ComponentType | undefined) =>
    Component && (
      <Layout>
        <Component />
      </Layout>
    );
  const { loader, action, default: Page, ErrorBoundary } = module;
  // A locale may have its own word in place of the first.
  const anyHead = path?.replace(/(?<=^:locale\/)[^/:]+/, ":ownHead");
  const route = { id, path: anyHead, loader, action, element: laidOut(Page), errorElement: laidOut(ErrorBoundary) };
  const branch = [index ? { ...route, index } : { ...route, children }];
  return parentId ? branchOf(build, parentId, branch) : branch;
}

const isAwaiting = (loaded: unknown): boolean =>
  isRecord(loaded) && (Object.values(loaded).some((part) => part instanceof Promise) || isAwaiting(loaded.later));

const headersOf = ({ reason, isPublic }: Failure) =>
  isPublic && reason ? { [REFUSAL]: encodeURIComponent(reason) } : undefined;

/** Renders the same route modules for visitors and professionals: without the router's script, and without serialising loader data. */
export function readingPages(build: ReadingBuild) {
  const handlers = new Map<string, StaticHandler>();
  const { entry, hmr } = build.assets;
  const readingScripts = [...(hmr ? [hmr.runtime] : []), ...entry.imports, entry.module];

  return async (request: Request, requestContext: RouterContextProvider): Promise<Response> => {
    const page = requestContext.get(pageContext);
    const id = routeIdOf(page.route);
    const handler = handlers.get(id) ?? createStaticHandler(await branchOf(build, id));
    // Hot reload replaces modules.
    if (!hmr) handlers.set(id, handler);
    // The router would run no loader then, and the error page needs the root's.
    if (!["GET", "HEAD"].includes(request.method) && !(await found(build.routes[id]).load()).action)
      return new Response("Method not allowed", { status: 405 });
    const context = await handler.query(request, { requestContext });
    const refusal = request.headers.has(FROM_SCRIPT) && refusals.get(page.context);
    // The form is still in the browser, with its typing. A login page or an error page must not take its place.
    if (refusal && (context instanceof Response || context.errors))
      return new Response(null, { status: refusal.status, headers: headersOf(refusal) ?? {} });
    if (context instanceof Response) return context;
    for (const error of Object.values(context.errors ?? {})) if (error instanceof Error) page.reportFailure(error);

    const tree = (
      <ServedContext
        value={{ nonce: hmr && page.nonce, consent: page.consent, dialogs: dialogTemplates(page), readingScripts }}
      >
        <StaticRouterProvider
          router={createStaticRouter(handler.dataRoutes, context)}
          context={context}
          hydrate={false}
        />
      </ServedContext>
    );
    // A page with nothing to wait for leaves in one piece either way, and React makes a string far faster than a stream.
    const isStreamed = Object.values(context.loaderData).some(isAwaiting);
    const body = isStreamed ? await streamPage(tree, page) : `<!DOCTYPE html>${renderToString(tree)}`;
    const finished = () => (typeof body === "string" ? body : wholePage(tree, page));
    page.reportReadingPage({ scripts: inlineScripts(page.locale), isStreamed: isStreamed || Boolean(hmr), finished });
    const headers = { "content-type": "text/html; charset=utf-8", ...(refusal && headersOf(refusal)) };
    return new Response(body, { status: context.statusCode, headers });
  };
}
