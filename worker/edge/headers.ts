import { createHash } from "node:crypto";
import { getOrInsert } from "#domain/collections.ts";
import { EMBED_ORIGINS } from "#domain/video-embed.ts";

export const SECURITY_HEADERS = {
  "x-content-type-options": "nosniff",
  "x-frame-options": "SAMEORIGIN",
  // With `no-referrer`, browsers post `Origin: null`, and our own forms would be refused.
  "referrer-policy": "strict-origin-when-cross-origin",
  "strict-transport-security": "max-age=31536000",
  "cross-origin-opener-policy": "same-origin",
  "permissions-policy": "camera=(), microphone=(), geolocation=(self)",
};

/** For files and data: nothing in them runs or loads. Browsers show a PDF as an object. */
export const INERT =
  "default-src 'none'; style-src 'unsafe-inline'; media-src 'self'; object-src 'self'; frame-ancestors 'self'";

const hashes = new Map<string, string>();

const hashOf = (script: string) =>
  getOrInsert(hashes, script, () => `'sha256-${createHash("sha256").update(script).digest("base64")}'`);

/** `scripts` are the inline scripts that our code has put on the page. Only one that hydrates or streams has a `nonce` too. */
export function pagePolicy(scripts: readonly string[], scriptOrigin = "", nonce?: string): string {
  const inline = [...scripts.map(hashOf), ...(nonce ? [`'nonce-${nonce}'`] : [])].join(" ");
  const analytics = scriptOrigin && ` ${scriptOrigin}`;
  return (
    `default-src 'self'; script-src 'self' ${inline}${analytics}; connect-src 'self'${analytics}; ` +
    `style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:${analytics}; frame-src 'self' ${EMBED_ORIGINS.join(" ")}; ` +
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
  );
}

export const isHtml = (headers: Headers): boolean => headers.get("content-type")?.startsWith("text/html") ?? false;

export function secure(headers: Headers, policyOfPage: () => string): void {
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) headers.set(name, value);
  headers.set("content-security-policy", isHtml(headers) ? policyOfPage() : INERT);
}
