import { useSetAtom } from "jotai";
import { useEffect, useEffectEvent, useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { useLocale } from "#app/routing/root-data.ts";
import { LOST_SIGN } from "#domain/content/unreadable.ts";
import type { Locale } from "#domain/locales.ts";
import type { EditableText } from "#worker/services/content/texts.ts";
import { ApiError, type Receipt } from "./api.ts";
import { ColleaguesNote, useColleagues } from "./colleagues.tsx";
import { LanguageChoice } from "./editor-notes.tsx";
import { Session } from "./session.tsx";
import { type BlockTarget, type EditOrigin, editNoticeAtom } from "./state.ts";
import type { Writing } from "./surface.tsx";
import { TextDetails, useTextForm } from "./text-editor.tsx";
import { useAnswer } from "./use-answer.ts";
import { useDestination } from "./use-in-place.ts";
import { editableTextPath } from "./use-text.ts";

interface Props {
  target: BlockTarget & EditOrigin;
  onSaved: (receipt: Receipt) => Promise<void>;
  onClose: () => void;
}

function OpenedText({
  target,
  opened,
  language,
  onLanguage,
  onSaved,
  onClose,
}: Props & { opened: EditableText; language: Locale; onLanguage: (locale: Locale) => void }) {
  const t = useT();
  const text = useTextForm({ frontendId: target.id, language, onSaved }, opened);
  const colleagues = useColleagues(text.item);
  const writing: Writing = {
    kind: "rich",
    label: t("editing.textOnPage"),
    value: text.values.content,
    onChange: (content) => text.change({ content }),
  };
  const remarks = [
    text.failure?.message,
    text.isOvertaken,
    text.isRecovered,
    text.findings.length,
    text.notes.links.length,
    colleagues.length,
    text.values.content.includes(LOST_SIGN),
  ];
  return (
    <Session
      title={t("editing.editText")}
      origin={target}
      writing={target.id.endsWith("-button") ? undefined : writing}
      busy={text.busy}
      isChanged={text.isChanged}
      attention={remarks.filter(Boolean).join()}
      onSave={text.submit}
      onDiscard={text.discard}
      onClose={onClose}
    >
      <ColleaguesNote names={colleagues} />
      <LanguageChoice value={language} onChange={onLanguage} />
      <TextDetails text={text} autoFocus={false} />
    </Session>
  );
}

/** Edits one of a page's texts where it stands. */
export function TextSession(props: Props) {
  const [language, setLanguage] = useState(useLocale());
  return <InLanguage key={language} {...props} language={language} onLanguage={setLanguage} />;
}

function InLanguage(props: Props & { language: Locale; onLanguage: (locale: Locale) => void }) {
  const t = useT();
  const notify = useSetAtom(editNoticeAtom);
  const { answer, failure } = useAnswer<EditableText>(
    editableTextPath(props.target.id, props.language, useDestination()),
  );
  const giveUp = useEffectEvent(({ message }: ApiError) => {
    notify({ text: message, isFailure: true });
    props.onClose();
  });
  useEffect(() => failure && giveUp(failure), [failure]);
  if (answer) return <OpenedText opened={answer} {...props} />;
  return (
    <p className="loading" role="status">
      {t("shell.loading")}
    </p>
  );
}
