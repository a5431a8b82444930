import { type Consent, consentIn } from "#domain/preferences.ts";

/** A page as it is stored in the location's cache. */
export interface StoredPage {
  text: string;
  headers: Record<string, string>;
  /** No redirect names its path, so an address with other parameters is this page too. */
  takesAnyQuery: boolean;
  /** For the log. */
  route: string;
}

/** The first is the `html` element's. In data, a text's own quotes are escaped. */
const CONSENT = /data-consent="\w+"/;

const BUILD = import.meta.env.BUILD_ID.slice(0, 8);

/** It is weak, since Cloudflare compresses the body on its way. */
export const etagOf = (version: string, consent: Consent): string => `W/"${BUILD}-${version}-${consent}"`;

export const isUnchanged = ({ headers }: Request, etag: string): boolean =>
  headers.get("if-none-match")?.includes(etag.slice("W/".length)) ?? false;

interface Variant {
  body: Uint8Array<ArrayBuffer>;
  headers: Headers;
  etag: string;
}

/** A page in memory. Its bytes are constant, with one variant for each state of consent, so that the banner is right without script. */
export class FinishedPage {
  readonly stored: StoredPage;
  readonly #version: string;
  readonly #variants: Partial<Record<Consent, Variant>> = {};

  constructor(stored: StoredPage, version: string) {
    this.stored = stored;
    this.#version = version;
  }

  /** With its text and all three variants. */
  get bytes(): number {
    return 5 * this.stored.text.length;
  }

  #variant(consent: Consent): Variant {
    const etag = etagOf(this.#version, consent);
    const body = new TextEncoder().encode(this.stored.text.replace(CONSENT, `data-consent="${consent}"`));
    return { body, etag, headers: new Headers({ ...this.stored.headers, etag }) };
  }

  /** A 304 has all headers too, since the browser takes them over. A Response copies them, so the next may change the id. */
  answer(request: Request, requestId: string, cookies = request.headers.get("cookie")): Response {
    const consent = consentIn(cookies);
    const { body, headers, etag } = (this.#variants[consent] ??= this.#variant(consent));
    headers.set("x-request-id", requestId);
    return isUnchanged(request, etag) ? new Response(null, { status: 304, headers }) : new Response(body, { headers });
  }
}
