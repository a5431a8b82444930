import { createContext } from "react-router";
import type { Heads } from "#domain/addresses/paths.ts";
import type { PageAddress } from "#domain/addresses/resolve.ts";
import type { Translator } from "#domain/messages.ts";
import type { Viewer } from "#domain/permissions.ts";
import type { Consent } from "#domain/preferences.ts";
import type { Env } from "../platform/env.ts";
import type { Session } from "../services/accounts/sessions.ts";
import type { AppContext } from "../services/context.ts";

/** What a renderer says of a page that goes without React's script. */
interface ReadingPage {
  /** The inline scripts that it has. */
  scripts: string[];
  isStreamed: boolean;
  /** The whole page, without a stream's own scripts. */
  finished: () => string | Promise<string>;
}

export interface Render extends Partial<ReadingPage> {
  nonce: string;
  /** Set when a part of the page fails, even after its first bytes have left. */
  failed: boolean;
}

/** What the middleware hands along. */
export interface HonoEnv {
  Bindings: Env;
  Variables: {
    requestId: string;
    context: AppContext;
    page: PageAddress;
    /** Where a finished page came from, if it was cached. */
    cachedIn: "page" | "location" | undefined;
    /** An API call's path as declared, for the log. */
    route: string | undefined;
    /** The analytics script's origin, which a page's CSP must allow. */
    scriptOrigin: string | undefined;
    render: Render;
  };
}

/** What loaders and actions get. */
export interface PageContext extends Omit<PageAddress, "kind"> {
  /** The first argument of every service. */
  context: AppContext;
  viewer: Viewer;
  heads: Heads;
  t: Translator;
  query: URLSearchParams;
  /** The site's own origin, for canonical links. */
  origin: string;
  /** Drafts or a release stand in place of what is published. */
  preview: boolean;
  nonce: string;
  requestId: string;
  /** Not for the loader of a cached page, which all visitors share. */
  consent: Consent;
  setPreference: (cookie: string, value: string) => void;
  setSessionCookie: (session: Session) => void;
  endSessions: () => Promise<void>;
  showRelease: (value: string | undefined) => void;
  askToWait: (seconds: number) => void;
  reportReadingPage: (page: ReadingPage) => void;
  reportFailure: (error: unknown) => void;
  /** Turns a failed query into an `AppError`, and leaves anything else as it is. */
  explainFailure: (error: unknown) => unknown;
}

export const pageContext = createContext<PageContext>();
