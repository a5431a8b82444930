import { Snapshot } from "#domain/view/snapshot.ts";
import type { Env } from "#worker/platform/env.ts";

export interface Finding {
  verdict: "ok" | "note" | "FAIL";
  text: string;
  remedy?: string;
}

export const ok = (text: string): Finding => ({ verdict: "ok", text });
export const note = (text: string, remedy?: string): Finding => ({ verdict: "note", text, remedy });
export const fail = (text: string, remedy: string): Finding => ({ verdict: "FAIL", text, remedy });

export interface Examined {
  env: Env;
  content: Snapshot;
  /** The names of what the Worker is given. A deployment's are those that its last cron run saw. */
  given: string[] | null | undefined;
}

export const UNKNOWN = note("Not known until cron has run.");

export const causeOf = (error: unknown) => (error instanceof Error ? error.message : String(error)).slice(0, 200);

export const isPlaceholder = (address: string) => /\bexample\.(com|test)\b/.test(address);

export const howToSet = ({ LOCAL }: Env, secret: string) =>
  `Run npx offizin secret ${secret}${LOCAL ? "" : " --remote"}`;
