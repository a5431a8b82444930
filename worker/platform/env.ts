import type { D1Database, ImagesBinding, KVNamespace, R2Bucket, RateLimit, SendEmail } from "@cloudflare/workers-types";

/** The bindings of wrangler.toml, and the variables and secrets that the `offizin` command sets. Modules add theirs. */
export interface Env {
  DB: D1Database;
  BUNDLES: KVNamespace;
  FILES: R2Bucket;
  IMAGES: ImagesBinding;
  EMAIL: SendEmail;
  FLOOD: RateLimit;
  REPORT_FLOOD: RateLimit;
  /** Where the site lives. Links in mails come from here, never from a request. */
  SITE_ADDRESS?: string;
  /** Set by local runs alone. */
  LOCAL?: string;
  /** Set for a training copy, which sends nothing and says what it is. */
  TRAINING?: string;
  /** Gives each edge of a local run a location's cache of its own. */
  LOCATION?: string;
}

export type WaitUntil = (work: Promise<unknown>) => void;
