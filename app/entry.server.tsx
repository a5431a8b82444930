import { renderToReadableStream } from "react-dom/server";
import {
  ServerRouter,
  isRouteErrorResponse,
  type EntryContext,
  type HandleErrorFunction,
  type RouterContextProvider,
} from "react-router";
import { pageContext } from "../worker/edge/context.ts";

export const streamTimeout = 5000;

export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  router: EntryContext,
  context: RouterContextProvider,
): Promise<Response> {
  const { nonce, reportFailure } = context.get(pageContext);
  // The router builds a tree of all the routes that it is given, for every page. It needs only those that matched.
  const routes = Object.fromEntries(router.staticHandlerContext.matches.map(({ route: { id } }) => [id, router.manifest.routes[id]]));
  const matched = { ...router, manifest: { ...router.manifest, routes } };
  const body = await renderToReadableStream(<ServerRouter context={matched} url={request.url} nonce={nonce} />, {
    nonce,
    onError: reportFailure,
    // Otherwise React sends a large part that is ready as hidden markup, which only script can reveal.
    progressiveChunkSize: Number.POSITIVE_INFINITY,
  });
  headers.set("content-type", "text/html; charset=utf-8");
  return new Response(body, { status, headers });
}

export const handleError: HandleErrorFunction = (error, { request, context }) => {
  if (!request.signal.aborted && !isRouteErrorResponse(error)) context.get(pageContext).reportFailure(error);
};
