import type { ReactNode } from "react";
import { type ReactDOMServerReadableStream, renderToReadableStream } from "react-dom/server";
import type { PageContext } from "#worker/edge/context.ts";

export function streamPage(
  page: ReactNode,
  { nonce, reportFailure }: PageContext,
): Promise<ReactDOMServerReadableStream> {
  return renderToReadableStream(page, {
    nonce,
    onError: reportFailure,
    // Otherwise React sends a large part that is ready as hidden markup, which only script can reveal.
    progressiveChunkSize: Number.POSITIVE_INFINITY,
  });
}

/** A stream that is read only once all is ready has no scripts that put late parts in place. */
export async function wholePage(page: ReactNode, context: PageContext): Promise<string> {
  const stream = await streamPage(page, context);
  await stream.allReady;
  return new Response(stream).text();
}
