import { languageOf, languageTag, type Locale } from "../../../worker/domain/locales.ts";
import type { TextView } from "../../../worker/domain/view/pages.ts";
import { useSay } from "../../i18n/say.ts";
import { useWords } from "../../i18n/words.ts";
import { Prose } from "../../ui/prose.tsx";
import { FailureNote } from "./failure-note.tsx";
import { Findings, useFindings } from "./findings.tsx";
import { History } from "./history.tsx";
import { ButtonFields, TextFields, WordingDifference } from "./text-fields.tsx";
import { useAnswer } from "./use-answer.ts";
import { deskPath, useText, wordingOf, type Desk, type Wording } from "./use-text.ts";

interface Props {
  frontendId: string;
  language: Locale;
  submitLabel: string;
  /** For a stale translation: the source as it was when it was translated. */
  sourceThen?: Wording | undefined;
  onSaved: () => void;
  cancel: { label: string; onClick: () => void; keepsTyping?: boolean };
}

function Source({ source, earlier }: { source: TextView; earlier: Wording | undefined }) {
  const say = useSay();
  return (
    <section className="source" aria-label={say("Ausgangstext", "Source text")}>
      <p className="eyebrow">
        {say("Ausgangstext", "Source text")} · {source.language}
      </p>
      <Prose text={source.content} lang={languageTag(source.language)} />
      {[source.title, source.description].filter(Boolean).map((meta) => (
        <p key={meta} className="small">
          {meta}
        </p>
      ))}
      {earlier && (
        <>
          <p className="eyebrow">{say("Seit der Übersetzung geändert", "Changed since it was translated")}</p>
          <WordingDifference before={earlier} after={source} />
        </>
      )}
    </section>
  );
}

function TextForm({
  opened,
  frontendId,
  language,
  submitLabel,
  sourceThen,
  onSaved,
  cancel,
}: Props & { opened: Desk }) {
  const say = useSay();
  const { desk, wording, ...text } = useText(frontendId, language, opened, onSaved);
  const { own, source, history } = desk;
  const isUntranslated =
    source &&
    !own?.content &&
    languageOf(source.language) !== languageOf(language) &&
    wording.content === source.content;
  const findings = useFindings("text", { ...wording, frontendId, language });

  return (
    <form
      className="stack"
      aria-busy={text.busy}
      onSubmit={(event) => {
        event.preventDefault();
        if (
          !isUntranslated ||
          confirm(
            say(
              "Das ist noch der Ausgangstext. Als Übersetzung speichern?",
              "This is still the source text. Save it as the translation?",
            ),
          )
        )
          void text.save(wording);
      }}
    >
      <p className="small">
        {own?.content || !source
          ? say(`Eigener Text für ${language}.`, `${language} has its own text.`)
          : say(
              `${language} zeigt zurzeit den Text von ${source.language}.`,
              `${language} falls back on the text of ${source.language}.`,
            )}
      </p>
      {text.isRecovered && (
        <p className="note">
          {say(
            "Hier ist, was Sie zuletzt getippt und nicht gespeichert haben.",
            "This is what you last typed and did not save.",
          )}{" "}
          <button type="button" className="link" onClick={text.discard}>
            {say("Verwerfen", "Discard")}
          </button>
        </p>
      )}
      <div className="side-by-side">
        {source && <Source source={source} earlier={sourceThen} />}
        {frontendId.endsWith("-button") ? (
          <ButtonFields wording={wording} onChange={text.change} />
        ) : (
          <TextFields wording={wording} onChange={text.change} isHeader={frontendId.endsWith("-header")} />
        )}
      </div>
      <Findings
        findings={findings}
        isAsked={Boolean(text.failure?.fields.reason)}
        reason={text.reason}
        onReason={text.setReason}
      />
      {text.isOvertaken && (
        <div className="note bad stack" role="alert">
          <strong>
            {say(
              `${history[0]?.author} hat inzwischen diese Fassung gespeichert:`,
              `${history[0]?.author} has saved this version meanwhile:`,
            )}
          </strong>
          <Prose text={own?.content ?? ""} />
          <strong>
            {say("Wenn Sie erneut speichern, ändert sie sich so:", "If you save again, it changes like this:")}
          </strong>
          <WordingDifference before={wordingOf(own)} after={wording} />
          <p>
            <button type="button" className="link" onClick={text.discard}>
              {say("Die andere Fassung übernehmen", "Take their version")}
            </button>
          </p>
        </div>
      )}
      <FailureNote failure={text.failure} />
      <div className="actions">
        <button className="button" aria-disabled={text.busy}>
          {submitLabel}
        </button>
        <button
          type="button"
          className="button quiet"
          onClick={() => {
            if (!cancel.keepsTyping) text.discard();
            cancel.onClick();
          }}
        >
          {cancel.label}
        </button>
        {own?.content && source && (
          <button type="button" className="link" onClick={() => void text.save(wordingOf())}>
            {say(`Wieder ${source.language} zeigen`, `Fall back on ${source.language} again`)}
          </button>
        )}
      </div>
      {history.length > 0 && (
        <details>
          <summary>
            {say("Verlauf", "History")} ({history.length})
          </summary>
          <History<TextView>
            revisions={history}
            numberOf={({ revision }) => revision}
            compare={(before, after) => (
              <WordingDifference before={wordingOf(before ?? { ...wordingOf(), arrow: after.arrow })} after={after} />
            )}
            restore={(older) => (
              <button type="button" className="link" onClick={() => void text.save(older)}>
                {say("Wiederherstellen", "Restore")}
              </button>
            )}
          />
        </details>
      )}
    </form>
  );
}

/** Edits one block in one locale: in the page's dialog, and at the translation workbench. */
export function TextDesk(props: Props) {
  const { loading } = useWords("shell");
  const { answer, failure } = useAnswer<Desk>(deskPath(props.frontendId, props.language));
  if (answer) return <TextForm opened={answer} {...props} />;
  return failure ? (
    <FailureNote failure={failure} />
  ) : (
    <p className="empty" role="status">
      {loading}
    </p>
  );
}
