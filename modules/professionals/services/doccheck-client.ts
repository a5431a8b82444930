import * as oauth from "oauth4webapi";
import { type Language, SECOND } from "offizin";
import type { Env } from "offizin/server";
import { z } from "zod";

declare module "offizin/server" {
  interface Env {
    [secret: `DOCCHECK_SECRET_${string}`]: string | undefined;
    /** A stand-in for DocCheck. */
    DOCCHECK_ADDRESS?: string;
  }
}

// DocCheck's OAuth 2 code flow.

const TIMEOUT = 5 * SECOND;

/** What each licence may ask for. Basic tells only that someone is a professional, and sends no `state` back. */
const SCOPES = { basic: "", economy: "unique_id", business: "unique_id email" };

export interface DocCheckClient {
  id: string;
  secret: string;
  licence: keyof typeof SCOPES;
  redirectUri: string;
}

/** What the browser that began a login keeps until it returns. */
export interface Attempt {
  state: string;
  verifier: string;
}

export interface Identity {
  docCheckId: string | null;
  email: string | null;
}

const tokenAnswer = z.object({ access_token: z.string().min(1) });
/** A value that is missing comes as 0 or as an empty text. */
const given = z
  .union([z.string().max(254), z.int()])
  .nullish()
  .transform(
    (value) =>
      String(value ?? "")
        .trim()
        .replace(/^0$/, "") || null,
  );
const userData = z.object({ unique_id: given, email: given });

export type Refusal = "profession" | "country" | "declined" | "unavailable" | "failed";

/** Why DocCheck has sent someone back without a code: by its own codes, such as R0100_PROFESSION_NOT_ALLOWED, or else by OAuth's. */
export function refusalIn(query: URLSearchParams): Refusal {
  const said = `${query.get("error")} ${query.get("error_description")}`;
  if (/profession|discipline/i.test(said)) return "profession";
  if (/country/i.test(said)) return "country";
  if (/access_denied|consent/i.test(said)) return "declined";
  return /server_error|unavailable/i.test(said) ? "unavailable" : "failed";
}

const addressOf = (env: Env, path: string) => new URL(path, env.DOCCHECK_ADDRESS ?? "https://auth.doccheck.com/");

export async function beginLogin(env: Env, client: DocCheckClient, language: Language) {
  const attempt: Attempt = { state: oauth.generateRandomState(), verifier: oauth.generateRandomCodeVerifier() };
  const url = addressOf(env, `${language === "sv" ? "en" : language}/authorize`);
  url.search = new URLSearchParams({
    response_type: "code",
    client_id: client.id,
    redirect_uri: client.redirectUri,
    code_challenge: await oauth.calculatePKCECodeChallenge(attempt.verifier),
    code_challenge_method: "S256",
    ...(client.licence !== "basic" && { state: attempt.state, scope: SCOPES[client.licence] }),
  }).toString();
  return { attempt, url: url.href };
}

async function read<Answer>(schema: z.ZodType<Answer>, response: Response): Promise<Answer> {
  const body: unknown = await response.json().catch(() => undefined);
  const answer = response.ok ? schema.safeParse(body).data : undefined;
  if (answer) return answer;
  const { error = "" } = z.object({ error: z.string().regex(/^\w{1,40}$/) }).safeParse(body).data ?? {};
  throw new Error(`DocCheck answered ${response.status} without what was asked for. ${error}`);
}

/** Throws unless DocCheck vouches for whoever has returned with this query. */
export async function finishLogin(
  env: Env,
  client: DocCheckClient,
  attempt: Attempt,
  query: URLSearchParams,
): Promise<Identity> {
  const server = { issuer: addressOf(env, "/").origin, token_endpoint: addressOf(env, "token").href };
  const options = () => ({
    signal: AbortSignal.timeout(TIMEOUT),
    [oauth.allowInsecureRequests]: !!env.DOCCHECK_ADDRESS,
  });
  const us = { client_id: client.id };
  const expected = client.licence !== "basic" || query.get("state") ? attempt.state : oauth.skipStateCheck;
  const granted = await oauth.authorizationCodeGrantRequest(
    server,
    us,
    oauth.ClientSecretPost(client.secret),
    oauth.validateAuthResponse(server, us, query, expected),
    client.redirectUri,
    attempt.verifier,
    options(),
  );
  const { access_token: token } = await read(tokenAnswer, granted);
  if (client.licence === "basic") return { docCheckId: null, email: null };

  const answer = await oauth.protectedResourceRequest(
    token,
    "GET",
    addressOf(env, "api/users/data"),
    undefined,
    null,
    options(),
  );
  const { unique_id: id, email } = await read(userData, answer);
  return { docCheckId: id, email: email?.toLowerCase() ?? null };
}
