import { consentIn } from "#domain/preferences.ts";
import { newNonce, pagePolicy } from "./headers.ts";

/** A page as it is stored in the location's cache. */
export interface StoredPage {
  text: string;
  headers: Record<string, string>;
  /** The nonce that it was rendered with. Data has none. */
  nonce: string | undefined;
  scriptOrigin: string | undefined;
  /** No redirect names its path, so an address with other parameters is this page too. */
  takesAnyQuery: boolean;
  /** For the log. */
  route: string;
}

const CONSENT = 'data-consent="';

function positionsOf(body: Buffer, text: string): number[] {
  const positions = [];
  for (let at = body.indexOf(text); at >= 0; at = body.indexOf(text, at + 1)) positions.push(at);
  return positions;
}

/** For a few ASCII characters, this is quicker than Buffer's own call out of JavaScript. */
function overwrite(body: Buffer, position: number, text: string): void {
  for (let index = 0; index < text.length; index++) body[position + index] = text.charCodeAt(index);
}

/** A page in memory. All that differs between its answers is written over its bytes: the nonce, and the visitor's consent. */
export class FinishedPage {
  readonly route: string;
  readonly takesAnyQuery: boolean;
  readonly #body: Buffer<ArrayBuffer>;
  readonly #headers: Headers;
  readonly #scriptOrigin: string | undefined;
  readonly #noncePositions: number[];
  readonly #consentPosition: number;

  constructor({ text, headers, nonce, scriptOrigin, takesAnyQuery, route }: StoredPage) {
    this.route = route;
    this.takesAnyQuery = takesAnyQuery;
    this.#body = Buffer.from(text);
    this.#headers = new Headers(headers);
    this.#scriptOrigin = scriptOrigin;
    this.#noncePositions = nonce ? positionsOf(this.#body, nonce) : [];
    // The first is the `html` element's.
    this.#consentPosition = this.#body.indexOf(CONSENT) + CONSENT.length;
  }

  get bytes(): number {
    return this.#body.buffer.byteLength;
  }

  /** A Response copies its bytes and headers at once, so the next answer may write over them. */
  answer(requestId: string, cookies: string | null | undefined): Response {
    const [body, headers] = [this.#body, this.#headers];
    headers.set("x-request-id", requestId);
    if (this.#noncePositions.length > 0) {
      const nonce = newNonce();
      for (const position of this.#noncePositions) overwrite(body, position, nonce);
      overwrite(body, this.#consentPosition, consentIn(cookies));
      headers.set("content-security-policy", pagePolicy(nonce, this.#scriptOrigin));
    }
    return new Response(body, { headers });
  }
}
