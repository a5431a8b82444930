import { act, load } from "offizin/server";
import { AnyLink, Done, FileInput, Form, Panel, Screen, Submit, Table, useForm, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { listCountries, uploadPostalCodes } from "../../services/postal-codes.ts";

export const loader = load(async ({ context }) => ({ countries: await listCountries(context) }));

export const action = act(({ context }, { values }) => uploadPostalCodes(context, values.file));
export { keepTyping as clientAction } from "offizin/ui";

export default function PostalCodes() {
  const t = useT();
  const form = useForm();
  return (
    <Screen title={t("menu.postalCodes")}>
      <Panel>
        <Form of={form} explains withFile>
          <p>
            {t("office.postalCodes.lead")}{" "}
            <AnyLink href="https://download.geonames.org/export/zip/">download.geonames.org/export/zip</AnyLink>
          </p>
          <FileInput name="file" label={t("office.postalCodes.file")} accept=".zip,.txt" required />
          <Submit>{t("office.postalCodes.upload")}</Submit>
          {form.done && !form.busy && <Done>{t("office.common.saved")}</Done>}
        </Form>
      </Panel>
      <Panel>
        <Table
          about={t("office.about.postalCodes")}
          label={t("menu.postalCodes")}
          rows={useLoaderData<typeof loader>().countries}
          columns={[
            { label: t("office.postalCodes.country"), cell: ({ country }) => country },
            { label: t("menu.postalCodes"), cell: ({ count }) => count },
            { label: t("office.postalCodes.source"), cell: ({ isFictional }) => (isFictional ? "Demo" : "GeoNames") },
          ]}
        />
      </Panel>
    </Screen>
  );
}
