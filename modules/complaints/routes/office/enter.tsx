import { can, dayIn, labelOf, pathTo } from "offizin";
import { act, load, messagesFor, readSite } from "offizin/server";
import {
  ActiveFirstSelect,
  Done,
  Form,
  Input,
  LeaveWarning,
  PageLink,
  Panel,
  Radios,
  Screen,
  Submit,
  useForm,
  useT,
} from "offizin/ui";
import { redirect, useLoaderData } from "react-router";
import { CHANNELS } from "../../domain/forms.ts";
import { localesFor, screenOf } from "../../services/batches.ts";
import { enter, productsOf } from "../../services/filing.ts";
import { ComplaintFields } from "../../ui/fields.tsx";

export const loader = load(async ({ context, locale, viewer }) => {
  const site = await readSite(context);
  const locales = localesFor(viewer);
  return {
    messages: messagesFor(locale, "complaint"),
    products: productsOf(site),
    locales: locales.map((id) => ({ id, name: labelOf(id) })),
    defaults: {
      day: dayIn(Date.now(), site.settings.timeZone),
      locale: locales.includes(locale) ? locale : locales[0],
    },
  };
});

export const action = act(async ({ context, locale, viewer }, { values }) => {
  const entered = await enter(context, values);
  if (entered.kind !== "entered") return redirect(screenOf(context, entered), 303);
  return can(viewer, "safety:manage") ? redirect(pathTo("office/report", locale, { id: entered.id }), 303) : undefined;
});
export { keepTyping as clientAction } from "offizin/ui";

export default function Enter() {
  const t = useT();
  const { products, locales, defaults } = useLoaderData<typeof loader>();
  const form = useForm({ defaults });
  const kinds = [
    { id: "contact", name: t("office.people.message") },
    { id: "complaint", name: t("office.people.complaint") },
    { id: "entered", name: t("office.complaints.sideEffect") },
  ];
  return (
    <Screen title={t("menu.enter")}>
      <Panel>
        {form.done ? (
          <Done title={t("office.complaints.passedOn")}>
            <PageLink to="office/inbox">{t("office.common.inbox")}</PageLink>
          </Done>
        ) : (
          <Form of={form} explains withFile>
            <Radios name="kind" label={t("office.common.kind")} options={kinds} required />
            <Radios
              name="channel"
              label={t("complaint.channel")}
              options={CHANNELS.map((id) => ({ id, name: t(`complaint.${id}`) }))}
              required
            />
            <Input
              name="day"
              type="date"
              label={t("office.complaints.day")}
              hint={t("office.complaints.dayHint")}
              required
              span={3}
            />
            <ActiveFirstSelect
              name="locale"
              label={t("office.complaints.locale")}
              options={locales}
              required
              span={3}
            />
            <ComplaintFields products={products} isOfStaff />
            <LeaveWarning />
            <Submit>{t("office.complaints.enter")}</Submit>
          </Form>
        )}
      </Panel>
    </Screen>
  );
}
