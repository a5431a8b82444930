import { byIntent, type PageRequest, type Submission } from "#app/routing/handlers.server.ts";
import { returnAddress } from "#domain/addresses/links.ts";
import { routeFor } from "#domain/addresses/match.ts";
import { inLocale, pathTo } from "#domain/addresses/paths.ts";
import { DEFAULT_LOCALE } from "#domain/locales.ts";
import { reviewedLocales, type AccountKind } from "#domain/permissions.ts";
import * as passwords from "#worker/services/accounts/passwords.ts";
import * as signIn from "#worker/services/accounts/sign-in.ts";
import { readSite } from "#worker/services/site.ts";

async function homeOf({ context, locale }: PageRequest, kind: AccountKind, roles: string[]): Promise<string> {
  if (kind === "staff") return pathTo("home", reviewedLocales(roles)[0] ?? DEFAULT_LOCALE);
  const start = routeFor("professionalsStart");
  const { professionals = [] } = (await readSite(context)).directory.features;
  return inLocale(professionals.includes(locale) ? locale : (professionals[0] ?? locale), start?.path ?? "");
}

/** What the login form posts. After a login, it tells where to go on. */
export function logIn(page: PageRequest, { intent, values, text }: Submission, kinds: AccountKind[]) {
  return byIntent(intent || "login", {
    forgot: () => passwords.requestReset(page.context, kinds, values).then(() => undefined),
    async login() {
      const account = await signIn.authenticate(page.context, kinds, values);
      page.setSessionCookie(account);
      if (await signIn.lacksTwoFactor(page.context, account)) return pathTo("office/account", page.locale);
      return returnAddress(text("return"), await homeOf(page, account.kind, account.roles));
    },
  });
}
