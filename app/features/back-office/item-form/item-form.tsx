import { useState, type ReactNode } from "react";
import { useSearchParams } from "react-router";
import { Colleagues } from "#app/features/editing/colleagues.tsx";
import { Findings, FindingsLink, useFindings } from "#app/features/editing/findings.tsx";
import { NoteList, useNotes } from "#app/features/editing/notes.tsx";
import { Form, Submit } from "#app/features/forms/form.tsx";
import { useForm } from "#app/features/forms/use-form.ts";
import { useT } from "#app/routing/messages.tsx";
import { useHydrated, useRootData } from "#app/routing/root-data.ts";
import { Dialog } from "#app/ui/dialog.tsx";
import { takeFocus } from "#app/ui/done.tsx";
import type { Data } from "#domain/content-types/index.ts";
import type { Widget } from "#domain/content/fields.ts";
import { DEFAULT_LOCALE, isLocale, type Locale } from "#domain/locales.ts";
import type { Notes } from "#worker/services/content/notes.ts";
import { rejectIncompleteTimes } from "../times.ts";
import { ItemContext, type ItemEditing } from "./context.ts";
import { ItemConflict } from "./item-difference.tsx";
import { LanguageTabs } from "./language-tabs.tsx";
import { FieldPanels, PanelMenu } from "./panels.tsx";
import { Schedule, type ScheduleValues, useTimeQuestion } from "./schedule.tsx";
import { useItem, type Stored } from "./use-item.ts";

export interface EditedItem
  extends Pick<ItemEditing, "id" | "choices" | "upload" | "mayWrite" | "activeLocales">, Stored {
  widget: Widget & { kind: "group" };

  type: string;
  notes: Notes;
  /** The type, if the wording check applies to it. */
  checkedAs: string | null;
  hasPreview: boolean;
  /** False for a version that is handed on, which has one state to save it in. */
  takesDraft: boolean;
  /** It goes live at once, whatever release is being worked on. */
  isUrgent: boolean;
  /** Missing for what cannot be withdrawn, and in a release, which has one time for all. */
  schedule: ScheduleValues | null;
}

interface Props {
  item: EditedItem;
  /** Something that follows the typing. */
  live?: (data: Data) => ReactNode;
  /** Who sees it as it is published. */
  seenBy?: ReactNode;
  /** The column beside the form, which may follow the typing too. */
  aside: (data: Data, locale: Locale) => ReactNode;
}

/** The form of any content type, made from its declaration. */
export function ItemForm({ item, live, seenBy, aside }: Props) {
  const t = useT();
  const { widget, mayWrite } = item;
  const form = useForm({
    intent: "save",
    defaults: { publishAt: item.schedule?.publishAt, withdrawAt: item.schedule?.withdrawAt },
  });
  const { data, base, set, leaving, ...editing } = useItem(item, form);
  const findings = useFindings(mayWrite ? item.checkedAs : null, data);
  const notes = useNotes(mayWrite ? item : undefined, data, item.notes);
  const [reason, setReason] = useState("");
  const hydrated = useHydrated();
  const askedTab = useSearchParams()[0].get("tab");
  const askAboutTime = useTimeQuestion();
  const { staff } = useRootData();
  const { release, working } = (!item.isUrgent && staff) || {};
  const { conflict } = editing;
  const outcome = form.done?.waiting
    ? "office.itemForm.savedNotLive"
    : release
      ? "office.itemForm.savedInRelease"
      : "office.common.saved";

  const scheduleKey = `${base.revision} ${Object.values(item.schedule ?? {}).join()} ${form.done?.waiting?.href}`;
  const [typedTime, setTypedTime] = useState<{ scheduleKey: string; isSet: boolean }>();
  const hasTime = typedTime?.scheduleKey === scheduleKey ? typedTime.isSet : Boolean(item.schedule?.publishAt);

  // An error opens the tab of its first problem.
  const [tab, setTab] = useState<{ locale: Locale; after?: unknown }>({
    locale: isLocale(askedTab) ? askedTab : DEFAULT_LOCALE,
  });
  const refusedIn = Object.keys(form.failure?.fields ?? {})
    .map((path) => path.split(".").at(-1))
    .find(isLocale);
  if (refusedIn && tab.after !== form.failure) setTab({ locale: refusedIn, after: form.failure });

  return (
    <div className="with-history">
      <Form of={form} explains className="item-form" onSubmitCapture={editing.rememberSubmittedValues}>
        {/* The first submit button is the one that Enter presses, and Enter must not publish. */}
        <button disabled hidden />
        <input type="hidden" name="data" value={JSON.stringify(data)} />
        <input type="hidden" name="revision" value={base.revision} />
        <input type="hidden" name="base" value={base.base} />
        <input type="hidden" name="from" value={base.from} />
        {mayWrite && item.revision > 0 && <Colleagues at={item} />}
        {editing.isRecovered && (
          <p className="note" role="status">
            {t("editing.recovered")}{" "}
            <button type="button" className="link" onClick={() => editing.rebase(item.data)}>
              {t("editing.discard")}
            </button>
          </p>
        )}
        <div className="form-menus">
          <LanguageTabs
            widget={widget}
            data={data}
            locale={tab.locale}
            activeLocales={item.activeLocales}
            onChange={(locale) => setTab({ ...tab, locale })}
          />
          <PanelMenu widget={widget} />
        </div>
        <fieldset className="stack" disabled={!mayWrite || !hydrated}>
          <ItemContext value={{ ...item, data, stored: base.data, set, locale: tab.locale, problems: form.problems }}>
            <FieldPanels key={editing.resetCount} widget={widget} />
          </ItemContext>
        </fieldset>
        {live?.(data)}
        <NoteList of={notes.links} />
        {mayWrite && item.schedule && (
          <Schedule
            key={scheduleKey}
            onTime={(isSet) => setTypedTime({ scheduleKey, isSet })}
            form={form}
            values={item.schedule}
          />
        )}
        <Findings
          findings={findings}
          isAsked={Boolean(form.failure?.fields.reason)}
          reason={reason}
          onReason={setReason}
        />
        {conflict && (
          <div className="note bad changes" role="alert" tabIndex={-1} ref={takeFocus}>
            <strong>{t("office.itemForm.thisWasSavedMeanwhile")}</strong>
            <ItemConflict widget={widget} theirs={conflict.theirs} mine={conflict.mine} />
            <div className="actions">
              <button type="button" className="button quiet" onClick={() => editing.rebase(conflict.mine)}>
                {t("office.itemForm.goOnWithMine")}
              </button>
              <button type="button" className="button quiet" onClick={() => editing.rebase(conflict.theirs)}>
                {t("office.itemForm.takeTheirVersion")}
              </button>
            </div>
          </div>
        )}
        {mayWrite && (
          <div className="save-bar" data-unsaved={editing.isDirty || undefined}>
            <span role="status">
              {editing.isDirty ? t("office.itemForm.notSaved") : form.done && !form.busy && t(outcome)}
            </span>
            {!editing.isDirty && !form.busy && !release && seenBy && (
              <span className="small" role="status">
                {seenBy}
              </span>
            )}
            {notes.language && <span className="small">{notes.language}</span>}
            <FindingsLink count={findings.length} />
            {!release && item.takesDraft && (
              <Submit className="button quiet" name="step" value="draft" onClick={rejectIncompleteTimes}>
                {t("office.itemForm.saveAsDraft")}
              </Submit>
            )}
            {item.hasPreview && (
              <Submit className="button quiet" name="step" value="preview" onClick={rejectIncompleteTimes}>
                {t("office.itemForm.preview")}
              </Submit>
            )}
            <Submit name="step" value="publish" onClick={askAboutTime}>
              {t(
                release
                  ? "office.itemForm.saveInRelease"
                  : hasTime
                    ? "editing.schedule"
                    : working?.signOff.length
                      ? "editing.publishOrSubmit"
                      : "office.common.publish",
              )}
            </Submit>
          </div>
        )}
        {leaving.state === "blocked" && (
          <Dialog title={t("office.itemForm.unsavedTitle")} onClose={leaving.reset}>
            <div className="actions">
              <button type="button" className="button" onClick={leaving.reset}>
                {t("office.itemForm.keepEditing")}
              </button>
              <button type="button" className="button quiet" onClick={leaving.proceed}>
                {t("office.itemForm.discardAndLeave")}
              </button>
            </div>
          </Dialog>
        )}
      </Form>
      <div className="stack">{aside(data, tab.locale)}</div>
    </div>
  );
}
