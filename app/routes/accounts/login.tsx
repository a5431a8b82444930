import { redirectDocument, useLoaderData } from "react-router";
import { logIn } from "#app/features/accounts/login.server.ts";
import { FORGOT_FORM, Login, LOGIN_FORM } from "#app/features/accounts/login.tsx";
import { useForm } from "#app/features/forms/use-form.ts";
import { act, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Sheet } from "#app/ui/sheet.tsx";
import { Slot } from "#app/ui/slot.tsx";
import { returnAddress } from "#domain/addresses/links.ts";
import { mergeTables, own } from "#domain/collections.ts";
import type { MessageId } from "#domain/messages.ts";
import { messagesFor } from "#messages/index.ts";
import staffWays from "#site/slots/staff-login-ways.ts";
import { loginWays, modulePages } from "#worker/module/loading.ts";

const NOTICES = { suspended: "login.suspended", deleted: "login.accountDeleted" } as const;

export const loader = load(async ({ context, locale, route, query }) => {
  const modules = await modulePages();
  return {
    messages: messagesFor(locale, "shell", "login", "form", "problems"),
    forProfessionals: route.name === "accounts/professional-login",
    ways: await loginWays(context),
    notice: own(
      mergeTables<MessageId>([NOTICES, ...modules.map(({ loginNotices }) => loginNotices)]),
      query.get("notice") ?? "",
    ),
    returnTo: returnAddress(query.get("return"), ""),
    startsAtForgot: query.has("forgot"),
  };
});

export const action = act(async (page, submission) => {
  const isForProfessionals = page.route.name === "accounts/professional-login";
  const next = await logIn(
    page,
    submission,
    isForProfessionals ? ["professional", "staff"] : ["staff", "professional"],
  );
  return next && redirectDocument(next, 303);
});
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

export default function LoginPage() {
  const t = useT();
  const { forProfessionals, ways, notice, returnTo, startsAtForgot } = useLoaderData<typeof loader>();
  const login = useForm(LOGIN_FORM);
  const forgot = useForm(FORGOT_FORM);
  return (
    <Sheet title={forProfessionals ? t("login.professionalTitle") : t("login.staffTitle")}>
      {notice && (
        <p className="note" role="status">
          {t(notice)}
        </p>
      )}
      {!forProfessionals && <Slot parts={staffWays} ways={ways} query={{ return: returnTo }} />}
      <Login {...{ login, forgot, forProfessionals, returnTo, startsAtForgot, ways }} />
    </Sheet>
  );
}
