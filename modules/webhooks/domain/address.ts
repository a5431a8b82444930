const LOOPBACK = new Set(["127.0.0.1", "localhost", "[::1]"]);

/** A domain name with a top-level domain of letters, which leaves out every IP address. */
const DOMAIN = /^([a-z\d_-]+\.)+([a-z]{2,}|xn--[a-z\d-]+)$/;

/** Top-level domains that are reserved, or usual, for private networks (RFC 6761, 6762 and 8375). */
const PRIVATE = /\.(localhost|local|localdomain|internal|intranet|private|corp|home|lan|arpa|test|invalid|onion)$/;

/**
 * A deployment sends to public https addresses only. A name that resolves to a private address leads nowhere from
 * Cloudflare's network. A local site may also send to its own machine.
 */
export function isAllowedAddress(address: string, isLocalSite: boolean): boolean {
  const url = URL.parse(address);
  if (!url || url.username || url.password) return false;
  if (LOOPBACK.has(url.hostname)) return isLocalSite && ["http:", "https:"].includes(url.protocol);
  return url.protocol === "https:" && DOMAIN.test(url.hostname) && !PRIVATE.test(url.hostname);
}
