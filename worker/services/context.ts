import { DEFAULT_LOCALE, type Locale } from "#domain/locales.ts";
import type { Viewer } from "#domain/permissions.ts";
import { ContentReader } from "../platform/content/reader.ts";
import type { Env, WaitUntil } from "../platform/env.ts";

/** Who is asking, and with what. Every service takes this first. */
export interface AppContext {
  env: Env;
  waitUntil: WaitUntil;
  viewer: Viewer;
  locale: Locale;
  /** The client's IP address. It is only ever stored hashed. */
  client: string;
  content: ContentReader;
  /** Pages spell as their locale does. The API gives stored text. */
  spelling: "local" | "stored";
}

/** For work of the program itself: cron, the shop's prices, the demo. `name` is what the logs show as its author. */
export function systemContext(env: Env, waitUntil: WaitUntil, name: string): AppContext {
  return {
    env,
    waitUntil,
    viewer: { staff: { id: name, email: name, name, roles: ["Admin"] } },
    locale: DEFAULT_LOCALE,
    client: name,
    spelling: "stored",
    content: new ContentReader(env, waitUntil, "fresh"),
  };
}

export const authorOf = ({ viewer }: AppContext): string => viewer.staff?.email ?? "";

/** An absolute link for mails, exports and QR codes. */
export function siteLink({ env }: AppContext, path: string): string {
  if (!env.SITE_ADDRESS) throw new Error("SITE_ADDRESS is not set, so no link can be sent");
  return new URL(path, env.SITE_ADDRESS).href;
}
