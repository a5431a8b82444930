import { found, own, pathTo } from "offizin";
import { act, load, messagesFor, readSite, withLinks } from "offizin/server";
import { Sheet } from "offizin/ui";
import { redirect, useLoaderData } from "react-router";
import { formOnSite } from "../domain/form-view.ts";
import { enter } from "../services/entering.ts";
import { OwnForm } from "../ui/own-form.tsx";

export const loader = load(async ({ context, locale, id }) => {
  const site = await readSite(context);
  const form = formOnSite(site, id);
  // It may be one for professionals, who then get the login.
  if (
    !form &&
    own(site.formStates, id)?.isForProfessionals &&
    site.market.professionals &&
    !context.viewer.professional &&
    !context.viewer.staff
  )
    throw redirect(
      pathTo("accounts/professional-login", locale, { query: { return: pathTo("form", locale, { id }) } }),
    );
  return {
    messages: messagesFor(locale, "entries", "form", "problems"),
    form: await withLinks(context, site, found(form)),
  };
});

export const action = act(({ context, id }, { values }) => enter(context, id, values));
export { keepTyping as clientAction } from "offizin/ui";

export default function FormPage() {
  const { form } = useLoaderData<typeof loader>();
  return (
    <Sheet title={form.title}>
      <OwnForm form={form} isOnOwnPage />
    </Sheet>
  );
}
