import { useState, type ReactNode, type SyntheticEvent } from "react";
import { useSearchParams } from "react-router";
import type { Widget } from "../../../../worker/domain/content-types/fields.ts";
import { DEFAULT_LOCALE, isLocale, type Locale } from "../../../../worker/domain/locales.ts";
import { useSay } from "../../../i18n/say.ts";
import { useHydrated, useSite } from "../../../routing/site.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { takeFocus } from "../../../ui/sheet.tsx";
import { Findings, FindingsLink, useFindings } from "../../editing/findings.tsx";
import { Input } from "../../forms/fields.tsx";
import { Form, Submit } from "../../forms/form.tsx";
import { useForm, type FormState } from "../../forms/use-form.ts";
import { ItemContext, type ItemEditing } from "./context.ts";
import { ItemDifference } from "./item-difference.tsx";
import { LanguageTabs } from "./language-tabs.tsx";
import { useItem, type Stored } from "./use-item.ts";
import { Fields } from "./widgets.tsx";

export interface EditedItem extends Pick<ItemEditing, "id" | "choices" | "upload" | "mayWrite">, Stored {
  widget: Widget & { kind: "group" };

  /** The type, if the wording check applies to it. */
  checkedAs: string | null;
  hasPreview: boolean;
  /** As the site's clocks show them. Missing for what cannot be withdrawn. */
  schedule: { publishAt: string; withdrawAt: string } | null;
}

interface Props {
  item: EditedItem;
  /** Something that follows the typing. */
  live?: (data: unknown) => ReactNode;
}

function Schedule({ form }: { form: FormState }) {
  const say = useSay();
  const { publishAt, withdrawAt } = form.values;
  return (
    <details
      className="panel"
      open={Boolean(publishAt || withdrawAt || form.problems.publishAt || form.problems.withdrawAt) || undefined}
    >
      <summary>
        {say("Zeitplan", "Schedule")} ({useSite().staff?.timeZone})
      </summary>
      <div className="side-by-side">
        <Input
          key={String(publishAt)}
          name="publishAt"
          type="datetime-local"
          label={say("Veröffentlichen ab", "Publish from")}
          hint={say("Leer: sofort.", "Empty: at once.")}
        />
        <Input
          key={`until ${withdrawAt}`}
          name="withdrawAt"
          type="datetime-local"
          label={say("Zurückziehen am", "Withdraw on")}
        />
      </div>
    </details>
  );
}

/** The form of any content type, made from its declaration. */
export function ItemForm({ item, live }: Props) {
  const say = useSay();
  const { widget, mayWrite } = item;
  const form = useForm({ intent: "save", defaults: item.schedule ?? {} });
  const { data, base, set, leaving, ...editing } = useItem(item, form);
  const findings = useFindings(mayWrite ? item.checkedAs : null, data);
  const [reason, setReason] = useState("");
  const hydrated = useHydrated();
  const askedTab = useSearchParams()[0].get("tab");
  const confirmDraft = (event: SyntheticEvent<HTMLButtonElement>) => {
    const typed = new FormData(event.currentTarget.form ?? undefined);
    const losesTime = Object.entries(item.schedule ?? {}).some(
      ([name, stored]) =>
        typed.get(name) &&
        (typed.get(name) !== stored ||
          (name === "publishAt" && (editing.isDirty || event.currentTarget.value === "draft"))),
    );
    const question = say(
      "Ein Zeitplan gilt erst mit „Veröffentlichen“, und ein Entwurf hebt ihn auf. Ohne ihn speichern?",
      'A schedule takes effect with "Publish", and a draft calls it off. Save without it?',
    );
    if (losesTime && !confirm(question)) event.preventDefault();
  };

  // A refusal opens the tab of its first problem.
  const [tab, setTab] = useState<{ locale: Locale; after?: unknown }>({
    locale: isLocale(askedTab) ? askedTab : DEFAULT_LOCALE,
  });
  const refusedIn = Object.keys(form.failure?.fields ?? {})
    .map((path) => path.split(".").at(-1))
    .find(isLocale);
  if (refusedIn && tab.after !== form.failure) setTab({ locale: refusedIn, after: form.failure });

  return (
    <Form of={form} explains className="item-form" onSubmitCapture={editing.noteSending}>
      {/* The first submit button is the one that Enter presses, and Enter must not publish. */}
      <button disabled hidden />
      <input type="hidden" name="data" value={JSON.stringify(data)} />
      <input type="hidden" name="revision" value={base.revision} />
      <LanguageTabs widget={widget} data={data} locale={tab.locale} onChange={(locale) => setTab({ ...tab, locale })} />
      <fieldset className="panel" disabled={!mayWrite || !hydrated}>
        <ItemContext value={{ ...item, data, set, locale: tab.locale, problems: form.problems }}>
          <Fields key={editing.loads} widget={widget} path={[]} />
        </ItemContext>
      </fieldset>
      {live?.(data)}
      {mayWrite && item.schedule && <Schedule key={base.revision} form={form} />}
      <Findings
        findings={findings}
        isAsked={Boolean(form.failure?.fields.reason)}
        reason={reason}
        onReason={setReason}
      />
      {editing.isOvertaken && (
        <div className="note bad changes" role="alert" tabIndex={-1} ref={takeFocus}>
          <strong>{say("Inzwischen wurde das gespeichert:", "This was saved meanwhile:")}</strong>
          <ItemDifference widget={widget} before={base.data} after={item.data} />
          <strong>{say("Ihre Fassung würde es so ändern:", "Your version would change it like this:")}</strong>
          <ItemDifference widget={widget} before={item.data} after={data} />
          <div className="actions">
            <button type="button" className="button quiet" onClick={editing.keepMine}>
              {say("Mit meiner Fassung weiter", "Go on with mine")}
            </button>
            <button type="button" className="button quiet" onClick={editing.takeStored}>
              {say("Die andere Fassung übernehmen", "Take their version")}
            </button>
          </div>
        </div>
      )}
      {mayWrite && (
        <div className="save-bar" data-unsaved={editing.isDirty || undefined}>
          <span role="status">
            {editing.isDirty
              ? say("Nicht gespeichert", "Not saved")
              : form.done && !form.busy && say("Gespeichert", "Saved")}
          </span>
          <FindingsLink count={findings.length} />
          <Submit className="button quiet" name="step" value="draft" onClick={confirmDraft}>
            {say("Als Entwurf speichern", "Save as draft")}
          </Submit>
          {item.hasPreview && (
            <Submit className="button quiet" name="step" value="preview" onClick={confirmDraft}>
              {say("Vorschau", "Preview")}
            </Submit>
          )}
          <Submit name="step" value="publish">
            {say("Veröffentlichen", "Publish")}
          </Submit>
        </div>
      )}
      {leaving.state === "blocked" && (
        <Dialog
          title={say("Ihre Änderungen sind nicht gespeichert", "Your changes are not saved")}
          onClose={leaving.reset}
        >
          <div className="actions">
            <button type="button" className="button" onClick={leaving.reset}>
              {say("Weiter bearbeiten", "Keep editing")}
            </button>
            <button type="button" className="button quiet" onClick={leaving.proceed}>
              {say("Verwerfen und gehen", "Discard and leave")}
            </button>
          </div>
        </Dialog>
      )}
    </Form>
  );
}
