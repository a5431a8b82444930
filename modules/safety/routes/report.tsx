import { marketOf } from "offizin";
import { CodePage } from "offizin/page";
import { act, load, messagesFor, readSite, storedPage } from "offizin/server";
import {
  Checkbox,
  Done,
  Form,
  Honeypot,
  Input,
  LeaveWarning,
  Radios,
  Select,
  Submit,
  TextArea,
  useForm,
  useT,
} from "offizin/ui";
import { useLoaderData } from "react-router";
import { OUTCOMES, REPORTERS, SEXES } from "../domain/forms.ts";
import { EMERGENCY_NUMBERS, SERIOUS_SIGNS } from "../domain/reports.ts";
import { reportableProducts, sendReport } from "../services/public-form.ts";

export const loader = load(async (request) => {
  const { context, locale, query, t } = request;
  const site = await readSite(context);
  const product = query.get("product") ?? "";
  const number = EMERGENCY_NUMBERS[marketOf(locale)];
  return {
    messages: messagesFor(locale, "sideEffects", "form", "problems"),
    page: await storedPage(request, site, t("shell.reportSideEffect"), t("sideEffects.description")),
    products: reportableProducts(site, product),
    product,
    number,
    options: {
      outcome: OUTCOMES.map((id) => ({ id, name: t(`sideEffects.${id}`) })),
      reporter: REPORTERS.map((id) => ({ id, name: t(`sideEffects.${id}`) })),
      sex: SEXES.map((id) => ({ id, name: t(`caseReport.${id}`) })),
    },
    signs: [...SERIOUS_SIGNS, "noneOfThese" as const],
  };
});

export const action = act(({ context }, { values }) => sendReport(context, values));
export { keepTyping as clientAction } from "offizin/ui";

const schema = async () => (await import("../domain/forms.ts")).sideEffectForm;

export default function SideEffectReport() {
  const t = useT();
  const { page, products, product, number, options, signs } = useLoaderData<typeof loader>();
  const form = useForm<string>({ schema, defaults: { product } });

  return (
    <CodePage page={page}>
      <div className="safety-page listing wrap">
        <section className="safety-notice">
          <h2>{t("sideEffects.emergency")}</h2>
          <p>{t("sideEffects.emergencyText")}</p>
          <p>
            <strong>
              {number ? <a href={`tel:${number}`}>{t("sideEffects.call", { number })}</a> : t("sideEffects.callLocal")}
            </strong>
          </p>
        </section>
        {form.done ? (
          <Done title={t("sideEffects.doneTitle", { reference: form.done.result })}>{t("sideEffects.doneText")}</Done>
        ) : (
          <Form of={form} failed={t("sideEffects.failed")}>
            <p>{t("sideEffects.lead")}</p>
            <h2>{t("sideEffects.aboutMedicine")}</h2>
            <Select name="product" label={t("sideEffects.remedies")} options={products} span={3} />
            <Input name="remedies" label={t("sideEffects.notListed")} span={3} />
            <Input name="batch" label={t("sideEffects.batch")} hint={t("sideEffects.batchHint")} span={3} />
            <Input name="period" label={t("sideEffects.period")} hint={t("sideEffects.dateHint")} span={3} />
            <h2>{t("sideEffects.aboutReaction")}</h2>
            <TextArea name="reaction" label={t("sideEffects.reaction")} />
            <Input name="began" label={t("sideEffects.began")} hint={t("sideEffects.dateHint")} span={3} />
            <Select name="outcome" label={t("sideEffects.outcome")} options={options.outcome} span={3} />
            <fieldset className="field signs">
              <legend>{t("sideEffects.signs")}</legend>
              {signs.map((sign) => (
                <Checkbox key={sign} name={sign} label={t(`sideEffects.${sign}`)} />
              ))}
            </fieldset>
            <TextArea name="otherMedicines" label={t("sideEffects.otherMedicines")} rows={3} />
            <h2>{t("sideEffects.aboutPatient")}</h2>
            <Input name="initials" label={t("sideEffects.initials")} autoComplete="off" span={2} />
            <Input name="age" label={t("sideEffects.age")} span={2} />
            <Select name="sex" label={t("sideEffects.sex")} options={options.sex} span={2} />
            <h2>{t("sideEffects.aboutYou")}</h2>
            <Radios name="reporter" label={t("sideEffects.reporter")} options={options.reporter} />
            <Input name="name" label={t("form.name")} autoComplete="name" span={2} />
            <Input name="email" type="email" label={t("form.email")} autoComplete="email" span={2} />
            <Input name="phone" type="tel" label={t("form.phone")} autoComplete="tel" span={2} />
            <p className="small">{t("sideEffects.privacy")}</p>
            <Honeypot />
            <LeaveWarning />
            <Submit>{t("sideEffects.submit")}</Submit>
          </Form>
        )}
      </div>
    </CodePage>
  );
}
