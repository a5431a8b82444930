import { useLoaderData } from "react-router";
import { countItems, serialiseBasket } from "../../worker/domain/basket.ts";
import { useBasket } from "../features/basket/store.ts";
import { Checkbox, Input, TextArea } from "../features/forms/fields.tsx";
import { Form, Honeypot, Submit } from "../features/forms/form.tsx";
import { LeaveWarning } from "../features/forms/leave-warning.tsx";
import {
  AddressFields,
  Email,
  MandatoryNote,
  NameFields,
  Profession,
  Proof,
  Terms,
} from "../features/forms/person-fields.tsx";
import { useForm } from "../features/forms/use-form.ts";
import { CodePage } from "../features/sections/code-page.tsx";
import { CompanyAddress } from "../features/shell/footer.tsx";
import { wordsFor } from "../i18n/messages.server.ts";
import { fill, useWords } from "../i18n/words.ts";
import { storedPage } from "../routing/editorial.server.ts";
import { act, load } from "../routing/handlers.server.ts";
import { Done } from "../ui/sheet.tsx";

export const loader = load(async (request) => {
  const core = await request.services.site.core();
  const words = wordsFor(request.locale, "contact", "form", "problems", "buying");
  return {
    words,
    page: storedPage(request, core, words.contact.title),
    company: core.market.company,
    countries: request.services.site.countries(),
  };
});

export const action = act(({ services }, { values }) => services.contact.sendMessage(values));
export { keepTyping as clientAction } from "../routing/outcome.ts";

const schema = async () => (await import("../../worker/domain/forms/enquiries.ts")).contactForm;

export default function Contact() {
  const { page, company, countries } = useLoaderData<typeof loader>();
  const words = useWords("contact");
  const labels = useWords("form");
  const { lines } = useBasket();
  const form = useForm({ schema });

  return (
    <CodePage page={page}>
      <div className="with-aside listing wrap">
        {form.done ? (
          <Done title={words.doneTitle}>{words.doneText}</Done>
        ) : (
          <Form of={form} failed={words.failed} withFile>
            <MandatoryNote />
            <NameFields />
            <Email span={3} />
            <Profession name="subject" withPrivate />
            <TextArea name="message" label={labels.message} rows={7} required />
            {lines.length > 0 && (
              <Checkbox
                name="basket"
                value={serialiseBasket(lines)}
                label={fill(words.basket, { count: countItems(lines) })}
              />
            )}
            <h2>{labels.address}</h2>
            <Input name="company" label={labels.company} autoComplete="organization" />
            <AddressFields countries={countries} names={{ houseNumber: "house_number", postalCode: "postal_code" }} />
            <Proof />
            <Terms />
            <Honeypot />
            <LeaveWarning />
            <Submit>{words.submit}</Submit>
          </Form>
        )}
        {company.name && (
          <div className="aside">
            <h2>{words.direct}</h2>
            <CompanyAddress {...company} />
          </div>
        )}
      </div>
    </CodePage>
  );
}
