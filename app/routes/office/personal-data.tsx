import { Form as RouterForm, useLoaderData } from "react-router";
import { ActionButton } from "#app/features/back-office/action-button.tsx";
import { Facts, Panel, Screen } from "#app/features/back-office/screen.tsx";
import { act, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import { useFollowing } from "#app/ui/use-following.ts";
import { keysOf } from "#domain/collections.ts";
import { addressForm } from "#domain/forms/accounts.ts";
import * as personalData from "#worker/services/personal-data/requests.ts";

export const loader = load(async ({ context, query }) => {
  const email = query.get("email") ?? "";
  if (!addressForm.safeParse({ email }).success) return { email, held: undefined };
  const { professional, newsletter, bookings, enquiries, reports, mails } = await personalData.find(context, email);
  return {
    email,
    held: {
      account: professional ? 1 : 0,
      newsletter: newsletter ? 1 : 0,
      bookings: bookings.length,
      enquiries: enquiries.length,
      reports: reports.length,
      mails: mails.length,
    },
  };
});

export const action = act(({ context }, { text }) => personalData.erase(context, text("email")));
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

const KINDS = {
  account: "office.personalData.professionalAccount",
  newsletter: "office.personalData.newsletterSignUp",
  bookings: "menu.bookings",
  enquiries: "office.personalData.messagesAndReports",
  reports: "menu.sideEffects",
  mails: "office.personalData.mailsSent",
} as const;

export default function PersonalData() {
  const t = useT();
  const { email, held } = useLoaderData<typeof loader>();
  const hrefOf = usePathTo();
  return (
    <Screen title={t("office.personalData.personalData")}>
      <RouterForm className="panel filters" role="search">
        <label className="field">
          {t("office.personalData.personEmailAddress")}
          <input ref={useFollowing(email)} type="email" name="email" defaultValue={email} required />
        </label>
        <button className="button">{t("office.personalData.find")}</button>
      </RouterForm>
      {email && !held && <p className="note bad">{t("problems.email")}</p>}
      {held && (
        <Panel title={email}>
          {Object.values(held).some(Boolean) ? (
            <>
              <Facts of={keysOf(KINDS).map((kind) => [t(KINDS[kind]), String(held[kind])])} />
              <p className="small">{t("office.personalData.reportsStay")}</p>
              <div className="actions">
                <a className="button quiet" href={hrefOf("office/personal-data-export", { query: { email } })} download>
                  {t("office.personalData.exportEverything")}
                </a>
                <ActionButton
                  intent="erase"
                  fields={{ email }}
                  className="button danger"
                  question={t("office.personalData.confirmErase", { email })}
                >
                  {t("office.personalData.eraseEverything")}
                </ActionButton>
              </div>
            </>
          ) : (
            <p className="empty" role="status">
              {t("office.personalData.nothingStored")}
            </p>
          )}
        </Panel>
      )}
    </Screen>
  );
}
