import { useState } from "react";
import { redirect, useLoaderData } from "react-router";
import { Screen } from "#app/features/back-office/screen.tsx";
import { Input, Select } from "#app/features/forms/fields.tsx";
import { Form, Submit } from "#app/features/forms/form.tsx";
import { useForm } from "#app/features/forms/use-form.ts";
import { Sketch } from "#app/features/page-building/sketch.tsx";
import { act, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo, useRootData } from "#app/routing/root-data.ts";
import { PAGE_TEMPLATES } from "#domain/content/page-templates.ts";
import { slugOf } from "#domain/folding.ts";
import { DEFAULT_LOCALE } from "#domain/locales.ts";
import { createPage, pagesToCopy } from "#worker/services/content/page-building.ts";

export const loader = load(async ({ context }) => ({ pages: await pagesToCopy(context) }));

export const action = act(async ({ context }, { values }) => redirect(await createPage(context, values), 303));
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

export default function NewPage() {
  const t = useT();
  const { pages } = useLoaderData<typeof loader>();
  const form = useForm();
  const [start, setStart] = useState("blank");
  const [offered, offer] = useState("");
  const choice = (name: string) => (
    <input type="radio" name="start" value={name} checked={start === name} onChange={() => setStart(name)} />
  );

  return (
    <Screen title={t("editing.newPage")} back={{ href: usePathTo()("office/pages"), label: t("fields.pages") }}>
      <Form
        of={form}
        explains
        className="panel form"
        onChange={({ currentTarget }) => offer(slugOf(new FormData(currentTarget).get("title") as string))}
      >
        <Input name="title" label={`${t("fields.title")} (${DEFAULT_LOCALE})`} required autoFocus span={3} />
        <Input
          name="path"
          label={t("fields.address")}
          hint={t("office.newPage.pathHint")}
          placeholder={offered}
          span={3}
        />
        <fieldset className="field">
          <legend>{t("office.newPage.startFrom")}</legend>
          <div className="templates">
            {Object.entries(PAGE_TEMPLATES).map(([name, { label, kinds }]) => (
              <label key={name}>
                <span className="check">
                  {choice(name)} {t(label)}
                </span>
                {kinds.map((kind) => (
                  <Sketch key={kind} kind={kind} />
                ))}
              </label>
            ))}
            <label>
              <span className="check">
                {choice("copy")} {t("office.newPage.copy")}
              </span>
            </label>
          </div>
        </fieldset>
        {start === "copy" && (
          <Select name="source" label={t("office.newPage.source")} options={pages} required span={3} />
        )}
        <p className="small">
          {t(useRootData().staff?.release ? "office.newPage.goesIntoRelease" : "office.newPage.startsAsDraft")}
        </p>
        <Submit>{t("office.newPage.create")}</Submit>
      </Form>
    </Screen>
  );
}
