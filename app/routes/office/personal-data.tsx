import { Form as RouterForm, useLoaderData } from "react-router";
import { ActionButton } from "#app/features/back-office/action-button.tsx";
import { Facts, Panel, Screen } from "#app/features/back-office/screen.tsx";
import { act, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import { useFollowing } from "#app/ui/use-following.ts";
import { addressForm } from "#domain/forms/accounts.ts";
import { personalDataHolders } from "#worker/services/personal-data/held.ts";
import * as personalData from "#worker/services/personal-data/requests.ts";

export const loader = load(async ({ context, query }) => {
  const email = query.get("email") ?? "";
  if (!addressForm.safeParse({ email }).success) return { email, held: undefined };
  const [found, holders] = await Promise.all([personalData.find(context, email), personalDataHolders()]);
  const countOf = (held: unknown) => (Array.isArray(held) ? held.length : Number(held !== null));
  const kinds = holders.flatMap((holder) => Object.entries(holder.kinds));
  return {
    email,
    held: kinds.map(([name, { label }]) => ({ label, count: countOf(found[name]) })),
    notes: holders.flatMap(({ note }) => note ?? []),
  };
});

export const action = act(({ context }, { text }) => personalData.erase(context, text("email")));
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

export default function PersonalData() {
  const t = useT();
  const { email, held, notes = [] } = useLoaderData<typeof loader>();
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
          {held.some(({ count }) => count > 0) ? (
            <>
              <Facts of={held.map(({ label, count }) => [t(label), String(count)])} />
              {notes.map((note) => (
                <p key={note} className="small">
                  {t(note)}
                </p>
              ))}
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
