import { useSetAtom } from "jotai";
import { useEffect, useEffectEvent, useState } from "react";
import { AddMessages, useT } from "#app/routing/messages.tsx";
import type { Failure } from "#app/routing/outcome.ts";
import { useLocale, useRootData } from "#app/routing/root-data.ts";
import type { Data } from "#domain/content-types/index.ts";
import type { Widget } from "#domain/content/fields.ts";
import { type Path, fieldAt, hasTranslations, isTypedInPlace, valueAt, withValueAt } from "#domain/content/walk.ts";
import { LOCALES, type Translated, translate } from "#domain/locales.ts";
import type { Catalogue, Translator } from "#domain/messages.ts";
import { isSame, merge } from "#domain/releases/merge.ts";
import type * as inPlace from "#worker/services/content/in-place.ts";
import { ItemContext, type ItemEditing } from "../back-office/item-form/context.ts";
import { ItemConflict } from "../back-office/item-form/item-difference.tsx";
import { AnyWidget } from "../back-office/item-form/widgets.tsx";
import { SignInAgain } from "../forms/sign-in-again.tsx";
import { ColleaguesNote, useColleagues } from "./colleagues.tsx";
import { LanguageChoice, WhereItGoes } from "./editor-notes.tsx";
import { Findings, useFindings } from "./findings.tsx";
import { NoteList, useNotes } from "./notes.tsx";
import { Session } from "./session.tsx";
import { type EditOrigin, type FieldTarget, editNoticeAtom } from "./state.ts";
import type { Writing } from "./surface.tsx";
import { readUnsaved, writeUnsaved } from "./unsaved.ts";
import { useDestination, useFailureText, useInPlace, useSaved } from "./use-in-place.ts";
import "../back-office/item-form/item-form.css";
import "./editing.css";

type Opened = Awaited<ReturnType<typeof inPlace.open>>;

/** As `localStorage` holds it. */
interface Typing {
  /** The values that it started from. */
  from: Data;
  data: Data;
}

/** One translated text, which can then be typed in its place. */
function writingOf(
  { widget, path }: { widget: Widget; path: Path },
  editing: ItemEditing,
  t: Translator,
): Writing | undefined {
  if (!isTypedInPlace(widget) || widget.kind !== "translated") return undefined;
  const { of } = widget;
  const { data, locale, set, upload } = editing;
  const translations = valueAt(data, path) as Translated;
  return {
    kind: of.kind === "html" ? "rich" : of.kind === "line" && of.input === "multiline" ? "lines" : "plain",
    label: t("editing.onPage", { label: t(widget.label) }),
    value: translations[locale] ?? translate(translations, locale),
    onChange: (text) => set([...path, locale], text),
    upload: of.closed ? { audience: "professional" } : upload,
    takesEmbeds: of.takesEmbeds,
  };
}

function FieldForm({
  target,
  opened,
  onClose,
}: {
  target: FieldTarget & EditOrigin;
  opened: Opened;
  onClose: () => void;
}) {
  const { item, paths } = target;
  const t = useT();
  const [ask, saved, textOf] = [useInPlace(), useSaved(), useFailureText()];
  const [locale, setLocale] = useState(useLocale());
  const { release = "", draft } = useDestination();
  const owner = useRootData().staff?.id;
  const name = `${item.type}/${item.id} ${paths.join(" ")} ${draft ? "draft" : release}`;
  const [recovered] = useState(() => {
    const typing = readUnsaved<Typing>(name, owner);
    return typing && merge(opened.widget, typing.from, typing.data, opened.data);
  });
  const [start, setStart] = useState(opened);
  const [data, setData] = useState(recovered?.value ?? opened.data);
  const colleagues = useColleagues(item);
  const [reason, setReason] = useState("");
  const [failure, setFailure] = useState<Failure>();
  const [busy, setBusy] = useState(false);
  const { widget } = start;
  const findings = useFindings(start.checkedAs, data);
  const notes = useNotes(item, data);
  const fields = paths.flatMap((path) => fieldAt(widget, data, path) ?? []);
  const isDirty = !isSame(data, start.data);
  const isOvertaken = start.revision !== opened.revision || Boolean(recovered?.conflicts.length);
  const forget = () => writeUnsaved(name, owner, null);
  useEffect(
    () => writeUnsaved(name, owner, isDirty ? ({ from: start.data, data } satisfies Typing) : null),
    [name, owner, isDirty, start, data],
  );

  async function save(): Promise<boolean> {
    if (!isDirty) {
      onClose();
      return true;
    }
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
      forget();
      if (answer.result.movedTo) {
        location.assign(answer.result.movedTo + location.search);
        return false;
      }
      await saved({ ...answer.result, waiting: answer.waiting });
      onClose();
      return true;
    }
    // Somebody has changed the same field. Theirs is shown, and saving again decides for this one.
    const newer = answer.status === 409 ? await ask<Opened>(item, { intent: "open" }) : undefined;
    if (newer?.ok) {
      setData(merge(widget, start.data, data, newer.result.data).value);
      setStart(newer.result);
    }
    setFailure(newer?.ok ? undefined : answer);
    setBusy(false);
    return false;
  }

  const editing = {
    ...start,
    data,
    stored: start.data,
    locale,
    id: item.id,
    mayWrite: true,
    isInPlace: true,
    frame: target.pin?.closest(".frame"),
    activeLocales: LOCALES,

    problems: failure?.fields ?? {},
    set: (path: Path, value: unknown) => setData((typed) => withValueAt(typed, path, value)),
  };
  const isTranslated = fields.some((field) => hasTranslations(field.widget));
  const [only, another] = fields;
  const writing =
    only && !another && target.pin?.parentElement?.matches(".editable") ? writingOf(only, editing, t) : undefined;
  const hidesTranslations = only?.widget.isDirections && isDirty;
  const remarks = [
    failure && textOf(failure),
    isOvertaken,
    recovered !== null,
    findings.length,
    notes.links.length,
    colleagues.length,
    hidesTranslations,
  ];
  return (
    <Session
      title={fields.map((field) => t(field.widget.label)).join(", ")}
      origin={target}
      writing={writing}
      busy={busy}
      isChanged={isDirty}
      attention={remarks.filter(Boolean).join()}
      onSave={save}
      onDiscard={forget}
      onClose={onClose}
    >
      <ColleaguesNote names={colleagues} />
      {recovered && isDirty && <p className="note">{t("editing.recovered")}</p>}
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
      {isOvertaken && (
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
    </Session>
  );
}

/** Edits some fields of an item with the widgets of its form. */
export function FieldSession({ target, onClose }: { target: FieldTarget & EditOrigin; onClose: () => void }) {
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
