import * as oauth from "oauth4webapi";
import { SECOND, mailbox } from "offizin";
import { type AppContext, readSettings, siteLink } from "offizin/server";

declare module "offizin/server" {
  interface Env {
    SIGN_ON_SECRET?: string;
  }
}

// OpenID Connect's code flow, with PKCE.

export const RETURN_PATH = "/api/sign-on/return";

export interface Provider {
  issuer: string;
  clientId: string;
  secret: string;
  isRequired: boolean;
  returnAddress: string;
}

export async function providerOf(context: AppContext): Promise<Provider | undefined> {
  const { signOn } = (await readSettings(context)).setting("site");
  const secret = context.env.SIGN_ON_SECRET;
  if (!signOn.issuer || !signOn.clientId || !secret) return undefined;
  return { ...signOn, secret, returnAddress: siteLink(context, RETURN_PATH) };
}

/** What the browser that began a login keeps until it returns. */
export type Attempt = Record<"state" | "nonce" | "verifier", string>;

export interface Identity {
  subject: string;
  name: string;
  /** Only an address that the provider has verified. */
  email: string | undefined;
}

const optionsFor = ({ env }: AppContext) => ({
  signal: AbortSignal.timeout(5 * SECOND),
  [oauth.allowInsecureRequests]: Boolean(env.LOCAL),
});

async function discover(context: AppContext, provider: Provider) {
  const issuer = new URL(provider.issuer);
  return oauth.processDiscoveryResponse(issuer, await oauth.discoveryRequest(issuer, optionsFor(context)));
}

export async function beginLogin(context: AppContext, provider: Provider): Promise<{ attempt: Attempt; url: string }> {
  const url = new URL((await discover(context, provider)).authorization_endpoint ?? "");
  const [state, nonce, verifier] = [
    oauth.generateRandomState(),
    oauth.generateRandomNonce(),
    oauth.generateRandomCodeVerifier(),
  ];
  const query = {
    response_type: "code",
    scope: "openid email profile",
    client_id: provider.clientId,
    redirect_uri: provider.returnAddress,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: "S256",
    state,
    nonce,
  };
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  return { attempt: { state, nonce, verifier }, url: url.href };
}

/** Throws unless the provider vouches for whoever has returned with this query. */
export async function finishLogin(
  context: AppContext,
  provider: Provider,
  attempt: Attempt,
  query: URLSearchParams,
): Promise<Identity> {
  const [server, client] = [await discover(context, provider), { client_id: provider.clientId }];
  const answer = await oauth.authorizationCodeGrantRequest(
    server,
    client,
    oauth.ClientSecretPost(provider.secret),
    oauth.validateAuthResponse(server, client, query, attempt.state),
    provider.returnAddress,
    attempt.verifier,
    optionsFor(context),
  );
  const tokens = await oauth.processAuthorizationCodeResponse(server, client, answer, {
    expectedNonce: attempt.nonce,
    requireIdToken: true,
  });
  const inToken = oauth.getValidatedIdTokenClaims(tokens) as oauth.IDToken;
  // Google and Entra put the address into the ID token. By the standard it is fetched (OpenID Connect Core, 5.4).
  const {
    email,
    email_verified: isVerified,
    name,
  } = inToken.email || !server.userinfo_endpoint
    ? inToken
    : await oauth.processUserInfoResponse(
        server,
        client,
        inToken.sub,
        await oauth.userInfoRequest(server, client, tokens.access_token, optionsFor(context)),
      );
  return {
    subject: inToken.sub,
    name: typeof name === "string" ? name.slice(0, 200) : "",
    email: isVerified === true && typeof email === "string" ? mailbox(email) : undefined,
  };
}
