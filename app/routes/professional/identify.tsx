import { redirect, redirectDocument, useLoaderData } from "react-router";
import { Form, Submit } from "#app/features/forms/form.tsx";
import { Email, MandatoryNote, NameFields, Profession, Terms } from "#app/features/forms/person-fields.tsx";
import { useForm } from "#app/features/forms/use-form.ts";
import { AreaTitle } from "#app/features/professional/parts.tsx";
import { act, byIntent, load, type PageRequest } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Done } from "#app/ui/done.tsx";
import { returnAddress } from "#domain/addresses/links.ts";
import { pathTo } from "#domain/addresses/paths.ts";
import { AppError } from "#domain/errors.ts";
import { messagesFor } from "#messages/index.ts";
import { type Session, viewerOf } from "#worker/services/accounts/sessions.ts";
import { book } from "#worker/services/bookings/seats.ts";
import type { AppContext } from "#worker/services/context.ts";
import * as guests from "#worker/services/professionals/guests.ts";

const wantedPage = ({ query, locale }: PageRequest) =>
  returnAddress(query.get("return"), pathTo("professional/overview", locale));

export const loader = load(async (page) => {
  const { context, viewer, locale, id } = page;
  if (!viewer.professional?.isGuest) throw redirect(wantedPage(page));
  const [{ email, claim }, link] = await Promise.all([
    guests.me(context),
    id ? guests.findLink(context, id) : undefined,
  ]);
  return {
    messages: messagesFor(locale, "identify", "form", "problems"),
    defaults: { ...claim?.details, email: claim?.email ?? email ?? "" },
    link: id && (link ? "usable" : "foreign"),
  };
});

/** A guest who was on the way to a seat gets it. If booking has closed meanwhile, the event's page says so. */
async function withSeatBooked(context: AppContext, { token }: Session, returnTo: string): Promise<string> {
  const [, event] = /[?&]item=([\w-]+)&book=1/.exec(returnTo) ?? [];
  if (!event) return returnTo;
  await book({ ...context, viewer: await viewerOf(context.env, [token]) }, event).catch(
    (error: Error) => error instanceof AppError || Promise.reject(error),
  );
  return returnTo.replace("&book=1", "");
}

export const action = act((page, { intent, values }) =>
  byIntent(intent, {
    claim: () => guests.claim(page.context, values, wantedPage(page)),
    async confirm() {
      const { session, returnTo } = await guests.confirm(page.context, page.id);
      page.setSessionCookie(session);
      return redirectDocument(await withSeatBooked(page.context, session, returnTo), 303);
    },
  }),
);
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

const schema = async () => (await import("#domain/forms/professionals.ts")).identityForm;

export default function Identify() {
  const t = useT();
  const { defaults, link } = useLoaderData<typeof loader>();
  const claim = useForm({ intent: "claim", schema, defaults });
  const confirmation = useForm({ intent: "confirm" });
  if (link === "usable")
    return (
      <>
        <AreaTitle title={t("identify.title")} lead={defaults.email} />
        <Form of={confirmation}>
          <Submit>{t("identify.confirm")}</Submit>
        </Form>
      </>
    );
  return (
    <>
      <AreaTitle title={t("identify.title")} lead={t("identify.text")} />
      {claim.done ? (
        <Done>{t("identify.sent")}</Done>
      ) : (
        <Form of={claim}>
          {link && <p className="note">{t("identify.foreignLink")}</p>}
          <MandatoryNote />
          <NameFields />
          <Profession name="profession" />
          <Email span={3} />
          <Terms />
          <Submit>{t("identify.submit")}</Submit>
        </Form>
      )}
    </>
  );
}
