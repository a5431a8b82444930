import { redirectDocument, useLoaderData } from "react-router";
import { returnAddress } from "../../../worker/domain/links.ts";
import { DEFAULT_LOCALE } from "../../../worker/domain/locales.ts";
import { reviewedLocales, type AccountKind } from "../../../worker/domain/permissions.ts";
import { Login } from "../../features/accounts/login.tsx";
import { wordsFor } from "../../i18n/messages.server.ts";
import { useWords } from "../../i18n/words.ts";
import { act, byIntent, load, type Page } from "../../routing/handlers.server.ts";
import { Sheet } from "../../ui/sheet.tsx";

export const loader = load(({ locale, path, query }) => ({
  words: wordsFor(locale, "login", "form", "problems"),
  forProfessionals: path === "expert-login",
  returnTo: returnAddress(query.get("return"), ""),
  startsAtForgot: query.has("forgot"),
}));

async function homeOf({ services, locale }: Page, kind: AccountKind, roles: string[]): Promise<string> {
  if (kind === "staff") return `/${reviewedLocales(roles)[0] ?? DEFAULT_LOCALE}`;
  const { professionals } = (await services.site.core()).directory.features;
  return `/${professionals.includes(locale) ? locale : (professionals[0] ?? locale)}/fachkreise`;
}

export const action = act((page, { intent, values, text }) => {
  const { services, path, keepSession } = page;
  const kinds: AccountKind[] = path === "expert-login" ? ["professional", "staff"] : ["staff", "professional"];
  return byIntent(intent || "login", {
    forgot: () => services.passwords.requestReset(kinds, values),
    async login() {
      const account = await services.signIn.authenticate(kinds, values);
      keepSession(account);
      return redirectDocument(returnAddress(text("return"), await homeOf(page, account.kind, account.roles)), 303);
    },
  });
});
export { keepTyping as clientAction } from "../../routing/outcome.ts";

export default function LoginPage() {
  const { forProfessionals, returnTo, startsAtForgot } = useLoaderData<typeof loader>();
  const words = useWords("login");
  return (
    <Sheet title={forProfessionals ? words.professionalTitle : words.staffTitle}>
      <Login {...{ forProfessionals, returnTo, startsAtForgot }} />
    </Sheet>
  );
}
