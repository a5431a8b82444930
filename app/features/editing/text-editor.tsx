import type { ReactNode } from "react";
import { useT } from "#app/routing/messages.tsx";
import { Prose } from "#app/ui/prose.tsx";
import { keysOf } from "#domain/collections.ts";
import type { FieldDifference } from "#domain/content/differences.ts";
import { languageOf, languageTag, type Locale } from "#domain/locales.ts";
import type { Translator } from "#domain/messages.ts";
import type { TextView } from "#domain/view/pages.ts";
import type { EditableText } from "#worker/services/content/texts.ts";
import { NumberCheck, TextProposals } from "../translation/aids.tsx";
import type { Receipt } from "./api.ts";
import { WhereItGoes } from "./editor-notes.tsx";
import { FailureNote } from "./failure-note.tsx";
import { Findings, useFindings } from "./findings.tsx";
import { History } from "./history.tsx";
import { NoteList, useNotes } from "./notes.tsx";
import { Conflict } from "./side-by-side.tsx";
import { ButtonFields, TextFields, TextDifference } from "./text-fields.tsx";
import { useAnswer } from "./use-answer.ts";
import { useDestination } from "./use-in-place.ts";
import { editableTextPath, useText, textValuesOf, type TextValues } from "./use-text.ts";

export interface TextProps {
  frontendId: string;
  language: Locale;

  /** For a stale translation: the source as it was when it was translated. */
  sourceThen?: TextValues | undefined;
  onSaved: (receipt: Receipt) => unknown;
}

function Source({ source, earlier }: { source: TextView; earlier: TextValues | undefined }) {
  const t = useT();
  return (
    <section className="source" aria-label={t("editing.sourceText")}>
      <p className="eyebrow">
        {t("editing.sourceText")} · {source.language}
      </p>
      <Prose text={source.content} lang={languageTag(source.language)} />
      {[source.title, source.description].filter(Boolean).map((meta) => (
        <p key={meta} className="small">
          {meta}
        </p>
      ))}
      {earlier && (
        <>
          <p className="eyebrow">{t("editing.sourceChanged")}</p>
          <TextDifference before={earlier} after={source} />
        </>
      )}
    </section>
  );
}

function conflictsIn(theirs: TextValues, mine: TextValues, t: Translator): FieldDifference[] {
  const labels = {
    content: "fields.content",
    title: "fields.metaTitle",
    description: "fields.metaDescription",
    arrow: "fields.arrow",
  } as const;
  return keysOf(labels)
    .filter((name) => theirs[name] !== mine[name])
    .map((name) => ({ label: t(labels[name]), before: theirs[name], after: mine[name], isHtml: name === "content" }));
}

/** A text with its checks, and the way to save it. */
export function useTextForm({ frontendId, language, sourceThen, onSaved }: TextProps, opened: EditableText) {
  const t = useT();
  const text = useText(frontendId, language, opened, onSaved);
  const { current, values } = text;
  const { own, source } = current;

  const isUntranslated =
    source &&
    !own?.content &&
    languageOf(source.language) !== languageOf(language) &&
    values.content === source.content;
  const findings = useFindings("text", { ...values, frontendId, language });
  const notes = useNotes(text.item, { ...values, frontendId, language });

  const submit = async () => (!isUntranslated || confirm(t("editing.confirmUntranslated"))) && text.save(values);
  return { ...text, frontendId, language, sourceThen, isUntranslated, findings, notes, submit };
}

interface DetailsProps {
  text: ReturnType<typeof useTextForm>;
  autoFocus: boolean;
  /** They stand above the history. */
  actions?: ReactNode;
}

/** A text's fields beside its source, what there is to say about it, and its history. */
export function TextDetails({ text, autoFocus, actions }: DetailsProps) {
  const t = useT();
  const { frontendId, language, sourceThen, isUntranslated, findings, notes, values } = text;
  const { own, source, history, waiting, continues } = text.current;
  return (
    <>
      <p className="small">
        {own?.content || !source
          ? t("editing.hasOwnText", { language })
          : t("editing.fallsBack", { language, source: source.language })}
      </p>
      <WhereItGoes waiting={waiting.map(({ name }) => name)} continues={continues} />
      {text.isRecovered && (
        <p className="note">
          {t("editing.recovered")}{" "}
          <button type="button" className="link" onClick={text.discard}>
            {t("editing.discard")}
          </button>
        </p>
      )}
      <div className="side-by-side">
        {source && <Source source={source} earlier={sourceThen} />}
        {!source && sourceThen && <p className="note">{t("editing.sourceEmptied")}</p>}
        {frontendId.endsWith("-button") ? (
          <ButtonFields values={values} onChange={text.change} />
        ) : (
          <TextFields
            values={values}
            onChange={text.change}
            isHeader={frontendId.endsWith("-header")}
            autoFocus={autoFocus}
          />
        )}
      </div>
      {source && !isUntranslated && (
        <NumberCheck source={source.content} from={source.language} text={values.content} locale={language} isHtml />
      )}
      {source && (sourceThen || !own?.content) && languageOf(source.language) !== languageOf(language) && (
        <TextProposals source={source.content} locale={language} onUse={(content) => text.change({ content })} />
      )}
      <NoteList of={[...notes.links, notes.language]} />
      <Findings
        findings={findings}
        isAsked={Boolean(text.failure?.fields.reason)}
        reason={text.reason}
        onReason={text.setReason}
      />
      {text.isOvertaken && (
        <div className="note bad stack" role="alert">
          <strong>{t("editing.savedMeanwhile", { author: history[0]?.author })}</strong>
          <Conflict of={conflictsIn(textValuesOf(own), values, t)} />
          <p>{t("editing.ifSavedAgain")}</p>
          <p>
            <button type="button" className="link" onClick={text.takeTheirs}>
              {t("editing.takeTheirVersion")}
            </button>
          </p>
        </div>
      )}
      <FailureNote failure={text.failure} />
      <div className="actions">
        {actions}
        {own?.content && (source || sourceThen) && (
          <button type="button" className="link" onClick={() => void text.save(textValuesOf())}>
            {source ? t("editing.fallBackAgain", { language: source.language }) : t("editing.removeTranslation")}
          </button>
        )}
      </div>
      {history.length > 0 && (
        <details>
          <summary>
            {t("editing.history")} ({history.length})
          </summary>
          <History<TextValues>
            item={text.item}
            entries={history}
            compare={(before, after) => (
              <TextDifference
                before={textValuesOf(before ?? { ...textValuesOf(), arrow: after.arrow })}
                after={after}
              />
            )}
            restore={(number) => (
              <button type="button" className="link" onClick={() => void text.restore(number)}>
                {t("editing.restore")}
              </button>
            )}
          />
        </details>
      )}
    </>
  );
}

type Props = TextProps & { submitLabel: string; skip: { label: string; onClick: () => void } };

function TextForm({ opened, submitLabel, skip, ...props }: Props & { opened: EditableText }) {
  const t = useT();
  const text = useTextForm(props, opened);
  const isConfirming = props.sourceThen && text.values.content === text.current.own?.content;
  const actions = (
    <>
      <button className="button" aria-disabled={text.busy}>
        {isConfirming ? t("editing.stillRight") : submitLabel}
      </button>
      <button type="button" className="button quiet" onClick={skip.onClick}>
        {skip.label}
      </button>
    </>
  );
  return (
    <form
      className="stack"
      aria-busy={text.busy}
      onSubmit={(event) => {
        event.preventDefault();
        void text.submit();
      }}
    >
      <TextDetails text={text} autoFocus actions={actions} />
    </form>
  );
}

/** Edits one block in one locale, at the translation workbench. */
export function TextEditor(props: Props) {
  const t = useT();
  const { answer, failure } = useAnswer<EditableText>(
    editableTextPath(props.frontendId, props.language, useDestination()),
  );
  if (answer) return <TextForm opened={answer} {...props} />;
  return failure ? (
    <FailureNote failure={failure} />
  ) : (
    <p className="empty" role="status">
      {t("shell.loading")}
    </p>
  );
}
