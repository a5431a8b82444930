import { useSetAtom } from "jotai";
import { type SyntheticEvent, useEffect, useEffectEvent, useRef, useState } from "react";
import { useBeforeUnload } from "react-router";
import { AddMessages, useT } from "#app/routing/messages.tsx";
import type { Failure } from "#app/routing/outcome.ts";
import { useLocale } from "#app/routing/root-data.ts";
import { Dialog } from "#app/ui/dialog.tsx";
import { fieldAt, hasTranslations, type Path, withValueAt } from "#domain/content/walk.ts";
import { LOCALES } from "#domain/locales.ts";
import type { Catalogue } from "#domain/messages.ts";
import { isSame, merge } from "#domain/releases/merge.ts";
import type * as inPlace from "#worker/services/content/in-place.ts";
import { ItemContext } from "../back-office/item-form/context.ts";
import { ItemConflict } from "../back-office/item-form/item-difference.tsx";
import { AnyWidget } from "../back-office/item-form/widgets.tsx";
import { SignInAgain } from "../forms/sign-in-again.tsx";
import { LanguageChoice, WhereItGoes } from "./editor-notes.tsx";
import { Findings, useFindings } from "./findings.tsx";
import { NoteList, useNotes } from "./notes.tsx";
import { editNoticeAtom, type FieldTarget } from "./state.ts";
import { useFailureText, useInPlace, useSaved } from "./use-in-place.ts";
import "../back-office/item-form/item-form.css";
import "./editing.css";

type Opened = Awaited<ReturnType<typeof inPlace.open>>;

function FieldForm({
  target: { item, paths },
  opened,
  onClose,
}: {
  target: FieldTarget;
  opened: Opened;
  onClose: () => void;
}) {
  const t = useT();
  const [ask, saved, textOf] = [useInPlace(), useSaved(), useFailureText()];
  const [locale, setLocale] = useState(useLocale());
  const [start, setStart] = useState(opened);
  const [data, setData] = useState(opened.data);
  const [reason, setReason] = useState("");
  const [failure, setFailure] = useState<Failure>();
  const [busy, setBusy] = useState(false);
  const { widget } = start;
  const findings = useFindings(start.checkedAs, data);
  const notes = useNotes(item, data);
  const fields = paths.flatMap((path) => fieldAt(widget, data, path) ?? []);
  const isDirty = !isSame(data, start.data);
  const isStored = useRef(false);
  useBeforeUnload((event) => isDirty && !isStored.current && event.preventDefault());

  async function save(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (!isDirty) return onClose();
    if (busy) return;
    setBusy(true);
    const { revision, base } = start;
    const answer = await ask<inPlace.Saved>(item, {
      intent: "save",
      data: JSON.stringify(data),
      revision,
      base,
      reason,
    });
    if (answer.ok) {
      if (answer.result.movedTo) {
        isStored.current = true;
        return location.assign(answer.result.movedTo + location.search);
      }
      await saved({ ...answer.result, waiting: answer.waiting });
      return onClose();
    }
    // Somebody has changed the same field. Theirs is shown, and saving again decides for this one.
    const newer = answer.status === 409 ? await ask<Opened>(item, { intent: "open" }) : undefined;
    if (newer?.ok) {
      setData(merge(widget, start.data, data, newer.result.data).value);
      setStart(newer.result);
    }
    setFailure(newer?.ok ? undefined : answer);
    setBusy(false);
  }

  const editing = {
    ...start,
    data,
    stored: start.data,
    locale,
    id: item.id,
    mayWrite: true,
    isInPlace: true,
    activeLocales: LOCALES,

    problems: failure?.fields ?? {},
    set: (path: Path, value: unknown) => setData((typed) => withValueAt(typed, path, value)),
  };
  const isTranslated = fields.some((field) => hasTranslations(field.widget));
  return (
    <Dialog
      title={fields.map((field) => t(field.widget.label)).join(", ")}
      className="editor"
      onClose={onClose}
      mayClose={() => !isDirty || confirm(t("editing.confirmDiscard"))}
    >
      <form className="stack" aria-busy={busy} onSubmit={(event) => void save(event)}>
        {isTranslated && <LanguageChoice value={locale} onChange={setLocale} />}
        <WhereItGoes waiting={start.waiting} continues={start.continues} />
        <ItemContext value={editing}>
          <div className="fields" key={start.revision} data-first-focus>
            {fields.map((field) => (
              <AnyWidget key={field.path.join()} {...field} />
            ))}
          </div>
        </ItemContext>
        <NoteList of={[...notes.links, notes.language]} />
        <Findings findings={findings} isAsked={Boolean(failure?.fields.reason)} reason={reason} onReason={setReason} />
        {start.revision !== opened.revision && (
          <div className="note bad changes" role="alert">
            <strong>{t("editing.fieldSavedMeanwhile")}</strong>
            <ItemConflict widget={widget} theirs={start.data} mine={data} />
          </div>
        )}
        <div className="form-alert" role="alert">
          {failure && (
            <p className="note bad">
              {textOf(failure)} {failure.status === 401 && <SignInAgain />}
            </p>
          )}
        </div>
        <div className="actions">
          <button className="button" aria-disabled={busy}>
            {t("editing.save")}
          </button>
          <button type="button" className="button quiet" onClick={onClose}>
            {t("editing.cancel")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** Edits some fields of an item with the widgets of its form. */
export default function FieldDialog({ target, onClose }: { target: FieldTarget; onClose: () => void }) {
  const t = useT();
  const [ask, textOf] = [useInPlace(), useFailureText()];
  const notify = useSetAtom(editNoticeAtom);
  const [opened, setOpened] = useState<Opened & { messages: Catalogue }>();
  const open = useEffectEvent(() => ask<Opened & { messages: Catalogue }>(target.item, { intent: "open" }));
  const giveUp = useEffectEvent((failure: Failure) => {
    notify({ text: textOf(failure), isFailure: true });
    onClose();
  });
  useEffect(() => void open().then((answer) => (answer.ok ? setOpened(answer.result) : giveUp(answer))), []);

  if (!opened)
    return (
      <p className="loading" role="status">
        {t("shell.loading")}
      </p>
    );
  return (
    <AddMessages messages={opened.messages}>
      <FieldForm target={target} opened={opened} onClose={onClose} />
    </AddMessages>
  );
}
