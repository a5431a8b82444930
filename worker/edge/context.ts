import { createContext } from "react-router";
import type { PageAddress } from "../domain/addresses.ts";
import type { Viewer } from "../domain/permissions.ts";
import type { Env } from "../platform/env.ts";
import type { Session } from "../services/accounts/sessions.ts";
import type { Call } from "../services/call.ts";
import type { Services } from "../services/index.ts";

/** What the middleware hands along. */
export interface Edge {
  Bindings: Env;
  Variables: {
    requestId: string;
    nonce: string;
    call: Call;
    page: PageAddress;
    /** The answer is a kept page. */
    isKept: true | undefined;
    /** An API call's path as declared, for the log. */
    route: string | undefined;
    /** The analytics script's origin, which a page's CSP must allow. */
    scriptOrigin: string | undefined;
    /** Set when a part of a page fails, even after its first bytes have left. */
    render: { failed: boolean };
  };
}

/** What loaders and actions get. It is the only part of the Worker, besides the domain, that `app/` may import. */
export interface PageContext extends Omit<PageAddress, "kind"> {
  services: Services;
  viewer: Viewer;
  query: URLSearchParams;
  /** The site's own origin, for canonical links. */
  origin: string;
  /** Staff see drafts in place of what is published. */
  preview: boolean;
  nonce: string;
  requestId: string;
  keepSession: (session: Session) => void;
  endSessions: () => Promise<void>;
  askToWait: (seconds: number) => void;
  reportFailure: (error: unknown) => void;
}

export const pageContext = createContext<PageContext>();

export type { Services };
