import type { ReactNode } from "react";
import { renderToReadableStream } from "react-dom/server";
import type { PageContext } from "#worker/edge/context.ts";

export function streamPage(page: ReactNode, { nonce, reportFailure }: PageContext): Promise<ReadableStream> {
  return renderToReadableStream(page, {
    nonce,
    onError: reportFailure,
    // Otherwise React sends a large part that is ready as hidden markup, which only script can reveal.
    progressiveChunkSize: Number.POSITIVE_INFINITY,
  });
}
