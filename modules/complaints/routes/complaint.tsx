import { CodePage } from "offizin/page";
import { act, load, messagesFor, readSite, storedPage } from "offizin/server";
import { Done, Form, Honeypot, LeaveWarning, MandatoryNote, PageLink, Submit, useForm, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { productsOf, sendComplaint } from "../services/filing.ts";
import { ComplaintFields } from "../ui/fields.tsx";

export const loader = load(async (request) => {
  const { context, locale, t } = request;
  const site = await readSite(context);
  return {
    messages: messagesFor(locale, "complaint", "form", "problems"),
    page: await storedPage(request, site, t("complaint.title"), t("complaint.lead")),
    products: productsOf(site),
  };
});

export const action = act(({ context }, { values }) => sendComplaint(context, values));
export { keepTyping as clientAction } from "offizin/ui";

const schema = async () => (await import("../domain/forms.ts")).complaintForm;

export default function Complaint() {
  const t = useT();
  const { page, products } = useLoaderData<typeof loader>();
  const form = useForm({ schema });
  return (
    <CodePage page={page}>
      <div className="safety-page listing wrap">
        {form.done ? (
          <Done title={t("complaint.doneTitle")}>{t("complaint.doneText")}</Done>
        ) : (
          <Form of={form} withFile>
            <p>
              {t("complaint.lead")} <PageLink to="safety/report">{t("complaint.unwell")}</PageLink>
            </p>
            <MandatoryNote />
            <ComplaintFields products={products} />
            <Honeypot />
            <LeaveWarning />
            <Submit>{t("complaint.submit")}</Submit>
          </Form>
        )}
      </div>
    </CodePage>
  );
}
