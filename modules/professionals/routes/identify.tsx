import { pathTo, returnAddress } from "offizin";
import { act, byIntent, load, messagesFor, type PageRequest, viewerOf } from "offizin/server";
import { Done, Email, Form, MandatoryNote, NameFields, Profession, Submit, Terms, useForm, useT } from "offizin/ui";
import { redirect, redirectDocument, useLoaderData } from "react-router";
import { additions } from "../services/additions.ts";
import * as guests from "../services/guests.ts";
import { AreaTitle } from "../ui/parts.tsx";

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

export const action = act((page, { intent, values }) =>
  byIntent(intent, {
    claim: () => guests.claim(page.context, values, wantedPage(page)),
    async confirm() {
      const { session, returnTo } = await guests.confirm(page.context, page.id);
      page.setSessionCookie(session);
      const context = { ...page.context, viewer: await viewerOf(page.context.env, [session.token]) };
      let next = returnTo;
      for (const addition of await additions()) next = (await addition.resume?.(context, next)) ?? next;
      return redirectDocument(next, 303);
    },
  }),
);
export { keepTyping as clientAction } from "offizin/ui";

const schema = async () => (await import("../domain/forms.ts")).identityForm;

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
