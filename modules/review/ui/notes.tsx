import { inLocale, languageTag, type MessageId, thumbnailOf } from "offizin";
import { Difference, Time, useLocale, useT } from "offizin/ui";
import { type ReactNode, useState } from "react";
import type { ClaimView } from "../services/claims.ts";
import type { ThreadView } from "../services/threads.ts";
import { useReviewStep } from "./use-review.ts";
import "./review.css";

export function StepFailure({ text }: { text: string }) {
  return <div role="alert">{text && <p className="note bad">{text}</p>}</div>;
}

/** A sentence with the source that it rests on. */
export function ClaimNote({ claim, children }: { claim: ClaimView; children?: ReactNode }) {
  const t = useT();
  const { sentences, quote, title, file, pages, source, isOutdated, isReworded } = claim;
  const [page] = /\d+/.exec(pages) ?? [];
  const href = useSourceLink(source);
  return (
    <div className="claim">
      {sentences.map(({ locale, text }) => (
        <p key={locale}>
          <q lang={languageTag(locale)}>{text}</q> {sentences.length > 1 && <span className="small">{locale}</span>}
        </p>
      ))}
      {sentences.length === 0 && (
        <p>
          <q>{quote}</q> <span className="small">{t("office.claims.notShown")}</span>
        </p>
      )}
      <p className="small">
        {t("fields.source")}:{" "}
        <a href={file ? file + (page ? `#page=${page}` : "") : href} target="_blank">
          {title}
        </a>
        {pages && `, ${t("office.claims.onPages", { pages })}`} {children}
      </p>
      {isOutdated && <p className="problem">{t("office.claims.sourceChanged")}</p>}
      {isReworded && <p className="problem">{t("office.claims.reworded", { quote })}</p>}
    </div>
  );
}

const useSourceLink = (source: string) => inLocale(useLocale(), `source-edit/${source}`);

function ThreadSteps({ thread: { id, resolvedAt, mayAccept } }: { thread: ThreadView }) {
  const t = useT();
  const { take, failure } = useReviewStep();
  const [text, setText] = useState("");
  const step = (intent: string, label: MessageId, className = "button quiet") => (
    <button
      type="button"
      className={className}
      onClick={() => void take({ intent, id, text }).then((isDone) => isDone && intent === "reply" && setText(""))}
    >
      {t(label)}
    </button>
  );
  return (
    <>
      {!resolvedAt && (
        <textarea
          rows={1}
          aria-label={t("office.threads.reply")}
          placeholder={t("office.threads.reply")}
          maxLength={5000}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      )}
      <div className="actions">
        {mayAccept && step("accept", "office.threads.accept", "button")}
        {text.trim() && step("reply", "office.threads.send")}
        {resolvedAt ? step("reopen", "office.threads.reopen") : step("resolve", "office.threads.resolve")}
      </div>
      <StepFailure text={failure} />
    </>
  );
}

function Subject({ thread: { isPicture, quote, now, proposal, isAccepted } }: { thread: ThreadView }) {
  const t = useT();
  return (
    <>
      {isPicture ? (
        <img src={thumbnailOf(quote)} alt={t("fields.picture")} />
      ) : proposal === null ? (
        <q>{quote}</q>
      ) : (
        <Difference before={quote} after={proposal} />
      )}
      {now === null && !isAccepted && (
        <p className="problem">{t(isPicture ? "office.threads.pictureGone" : "office.threads.gone")}</p>
      )}
      {now !== null && now !== quote && now !== proposal && (
        <p className="small">{t("office.threads.nowReads", { now })}</p>
      )}
    </>
  );
}

export function Threads({
  of,
  isOpen,
  children,
}: {
  of: ThreadView[];
  isOpen: boolean;
  children?: (thread: ThreadView) => ReactNode;
}) {
  const t = useT();
  return (
    <ol className="threads">
      {of.map((thread) => (
        <li key={thread.id} data-resolved={thread.resolvedAt ? "" : undefined}>
          <Subject thread={thread} />
          {thread.comments.map(({ author, at, text }, index) => (
            <p key={index}>
              <span className="small">
                {author}, <Time at={at} />
              </span>
              <br />
              {text}
            </p>
          ))}
          {thread.resolvedAt && (
            <p className="small">
              {t(thread.isAccepted ? "office.threads.acceptedBy" : "office.threads.resolvedBy", {
                name: thread.resolvedBy ?? "",
              })}
            </p>
          )}
          {children?.(thread)}
          {isOpen && <ThreadSteps thread={thread} />}
        </li>
      ))}
    </ol>
  );
}
