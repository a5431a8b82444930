import { z } from "zod";
import { addressForm, loginForm, staffRegistrationForm } from "#domain/forms/accounts.ts";
import type { AccountKind } from "#domain/permissions.ts";
import { setSessionCookie, signOut } from "../edge/session.ts";
import { register } from "../services/accounts/invitations.ts";
import { requestReset } from "../services/accounts/passwords.ts";
import { authenticate, type SignedIn } from "../services/accounts/sign-in.ts";
import { DONE, done, endpoint, type ApiRequest } from "./endpoint.ts";

const signedIn = z.object({
  token: z.string().describe("For the bearer header. It lasts one day."),
  roles: z.array(z.string()),
  id: z.string(),
  email: z.string(),
  name: z.string(),
});
const open = { method: "post", access: "anyone" } as const;

function answerWith({ c }: ApiRequest<unknown>, { kind, ...account }: SignedIn) {
  setSessionCookie(c, { kind, token: account.token });
  return account;
}

const login = (path: string, kind: AccountKind) =>
  endpoint({
    ...open,
    path,
    summary: kind === "staff" ? "Sign in as a member of staff" : "Sign in as a professional",
    body: loginForm,
    answer: signedIn,
    handle: async (request) => answerWith(request, await authenticate(request.context, [kind], request.body)),
  });

export const accounts = [
  login("/users/authenticate", "staff"),
  login("/expert/authenticate", "professional"),
  endpoint({
    ...open,
    path: "/users/register",
    summary: "Make a staff account with a registration link",
    body: staffRegistrationForm,
    status: 201,
    answer: signedIn,
    handle: async (request) => answerWith(request, await register(request.context, request.body)),
  }),
  endpoint({
    ...open,
    path: "/users/logout",
    summary: "End the presented sessions",
    answer: done,
    handle: ({ c }) => signOut(c).then(() => DONE),
  }),
  endpoint({
    ...open,
    path: "/expert/forgot",
    summary: "Mail a link for a new password. The answer is the same for any address.",
    body: addressForm,
    answer: done,
    handle: ({ context, body }) => requestReset(context, ["professional", "staff"], body).then(() => DONE),
  }),
];
