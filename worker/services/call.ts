import { DEFAULT_LOCALE, type Locale } from "../domain/locales.ts";
import type { Viewer } from "../domain/permissions.ts";
import { ContentReader } from "../platform/content/reader.ts";
import type { Env, WaitUntil } from "../platform/env.ts";

/** Who is asking, and with what. Every service takes this first. */
export interface Call {
  env: Env;
  waitUntil: WaitUntil;
  viewer: Viewer;
  locale: Locale;
  /** The client's IP address. It is only ever stored hashed. */
  client: string;
  content: ContentReader;
}

/** A call by the program itself: cron, the shop's prices, the demo. `name` is what the logs show as its author. */
export function systemCall(env: Env, waitUntil: WaitUntil, name: string): Call {
  return {
    env,
    waitUntil,
    viewer: { staff: { id: name, email: name, name, roles: ["Admin"] } },
    locale: DEFAULT_LOCALE,
    client: name,
    content: new ContentReader(env, waitUntil, "fresh"),
  };
}

export const authorOf = ({ viewer }: Call): string => viewer.staff?.email ?? "";

/** An absolute link for mails, exports and QR codes. */
export function siteLink({ env }: Call, path: string): string {
  if (!env.SITE_ADDRESS) throw new Error("SITE_ADDRESS is not set, so no link can be sent");
  return new URL(path, env.SITE_ADDRESS).href;
}
