import { z } from "zod";
import { AppError } from "#domain/errors.ts";
import { DEFAULT_LOCALE, type Locale } from "#domain/locales.ts";
import type { Message } from "#domain/messages.ts";
import type { Viewer } from "#domain/permissions.ts";
import type { ReleaseName, Waiting } from "#domain/releases/release.ts";
import { ContentReader } from "../platform/content/reader.ts";
import { findRelease } from "../platform/content/releases.ts";
import type { Env, WaitUntil } from "../platform/env.ts";
import { digest, randomToken } from "../platform/secrets.ts";

/** Who is asking, and with what. Every service takes this first. */
export interface AppContext {
  env: Env;
  waitUntil: WaitUntil;
  viewer: Viewer;
  locale: Locale;
  /** The client's IP address. It is only ever stored hashed. */
  client: string;
  /** A random id that its browser keeps once it has signed in. It too is only stored hashed. */
  browser?: string;
  /** Its `User-Agent`, by which crawlers are left out of the figures. */
  agent?: string | undefined;
  content: ContentReader;
  /** Pages spell as their locale does. The API gives stored text. */
  spelling: "local" | "stored";
  /** The release that edits start from and go into. A request that writes names it itself, so that no stale tab writes elsewhere than it shows. */
  release?: string | undefined;
  /** The release that the site is shown with: chosen by a member of staff, or opened through a preview link. */
  shownRelease?: ReleaseName | undefined;
  /** The same for a form's sending and its retries. */
  submission?: string;
  /** The state of its subject that a form was shown for. */
  shownState?: string;
  /** An edit of a scheduled release changes that release even if it then needs a new approval, and does not go into a follow-up. */
  voidsApprovals?: boolean;
  /** An edit comes from a page that shows drafts. */
  showsDrafts?: boolean;
  /** Staff are looking at the site as professionals see it. */
  asProfessional?: boolean;
  /** The write path notes here where a write waits that was meant to go live. */
  receipt: { waiting?: Waiting | undefined };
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
    receipt: {},
    content: new ContentReader(env, waitUntil, "fresh"),
  };
}

/** The same outside a Worker, where nothing else would wait for what the work leaves running in the background. */
export async function asSystem<T>(env: Env, name: string, work: (context: AppContext) => Promise<T>): Promise<T> {
  const background: Promise<unknown>[] = [];
  try {
    return await work(systemContext(env, (started) => background.push(started), name));
  } finally {
    // Background work can start more of it, which this loop reaches too.
    for (const started of background) await started;
  }
}

/** The context with the content as it will be once its release is published, or else as it is now. */
export async function asWritten(context: AppContext): Promise<AppContext> {
  const { env, waitUntil } = context;
  const release = context.release && (await findRelease(env, context.release));
  const mode = release ? { release: release.id, edition: release.edition } : "fresh";
  return { ...context, content: new ContentReader(env, waitUntil, mode) };
}

export const authorOf = ({ viewer }: AppContext): string => viewer.staff?.email ?? "";

/** Refuses a form that was shown for another state than this one. A program, which is shown nothing, passes. */
export function requireAsShown({ shownState }: AppContext, state: string, reason: Message): void {
  if (shownState && shownState !== state) throw new AppError("conflict", reason);
}

/**
 * A random token for what a form makes. The form's retry gets the same one, so a lost answer makes nothing twice.
 * It is as hard to guess as the form's id, which the browser has drawn at random.
 */
export function tokenOfSubmission({ submission = "", viewer }: AppContext, purpose: string): string {
  return z.uuidv4().safeParse(submission).success
    ? digest(purpose, viewer.staff?.id ?? "", submission).slice(0, 48)
    : randomToken();
}

/** An absolute link for mails, exports and QR codes. */
export function siteLink({ env }: AppContext, path: string): string {
  if (!env.SITE_ADDRESS) throw new Error("SITE_ADDRESS is not set, so no link can be sent");
  return new URL(path, env.SITE_ADDRESS).href;
}
