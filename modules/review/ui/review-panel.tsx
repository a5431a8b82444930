import { excerpt } from "offizin";
import { Link, type Outcome, SidePanel, useFailureText, useRootData, useT } from "offizin/ui";
import { useEffect, useEffectEvent, useState } from "react";
import { useLocation } from "react-router";
import { isSameWording } from "../domain/marks.ts";
import type { besidePage } from "../services/screens.ts";
import { CommentForm, SourceForm } from "./mark-forms.tsx";
import { ClaimNote, StepFailure, Threads } from "./notes.tsx";
import { type PageMark, highlight, markAt, marksOnPage } from "./page-marks.ts";
import { useReviewRequest, useReviewStep } from "./use-review.ts";

type Beside = Awaited<ReturnType<typeof besidePage>>;

/** While the panel is open, a click on the page marks what it hits, and neither edits it nor follows a link. */
function useMarking(marks: PageMark[], choose: (mark: PageMark) => void): void {
  const onClick = useEffectEvent((event: MouseEvent) => {
    const target = event.target as Element;
    const mark =
      target.closest("main") && !target.closest("button:not([data-hint]), nav, form") && markAt(marks, event);
    if (!mark) return;
    // A folded answer must still open.
    if (!target.closest("summary")) event.preventDefault();
    event.stopPropagation();
    choose(mark);
  });
  useEffect(() => {
    const main = document.querySelector("main");
    main?.toggleAttribute("data-marking", true);
    addEventListener("click", onClick, true);
    return () => {
      main?.removeAttribute("data-marking");
      removeEventListener("click", onClick, true);
      CSS.highlights.clear();
    };
  }, []);
}

/** The page's sentences, and what has been said about them. Both are read anew whenever the page's data is. */
function useBesidePage() {
  const ask = useReviewRequest();
  const site = useRootData();
  const [state, setState] = useState<{ marks: PageMark[]; answer?: Outcome<Beside> }>({ marks: [] });
  const read = useEffectEvent(async () => {
    const marks = marksOnPage();
    const items = new Map(marks.map(({ type, item }) => [`${type}/${item}`, { type, item }]));
    return { marks, answer: await ask<Beside>({ intent: "open", items: JSON.stringify([...items.values()]) }) };
  });
  const { key } = useLocation();
  useEffect(() => {
    let isCurrent = true;
    void read().then((fresh) => isCurrent && setState(fresh));
    return () => void (isCurrent = false);
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- Either means another page, or new data for this one.
  }, [site, key]);
  return state;
}

export default function ReviewPanel({ onClose }: { onClose: () => void }) {
  const t = useT();
  const textOf = useFailureText();
  const { release } = useRootData().staff ?? {};
  const { pathname } = useLocation();
  const { marks, answer } = useBesidePage();
  const { threads, claims, mayCite } = answer?.ok ? answer.result : { threads: [], claims: [], mayCite: false };
  const { take, failure } = useReviewStep();
  const [picked, pick] = useState<PageMark>();
  const chosen = marks.find(({ item, quote }) => item === picked?.item && quote === picked.quote);
  useMarking(marks, pick);
  useEffect(() => {
    const showing = (texts: (string | null)[]) =>
      marks.filter(({ quote }) => texts.some((text) => text && isSameWording(text, quote)));
    highlight("commented", showing(threads.flatMap(({ resolvedAt, now }) => (resolvedAt ? [] : now))));
    highlight("claimed", showing(claims.flatMap(({ sentences }) => sentences.map(({ text }) => text))));
    highlight("chosen", chosen ? [chosen] : []);
  });
  const forms = chosen && { mark: chosen, onDone: () => pick(undefined) };
  return (
    <SidePanel title={t("office.threads.review")} side="right" width={380} isDocked onClose={onClose}>
      <label className="field">
        {t("office.threads.chooseMark")}
        <select
          value={chosen ? marks.indexOf(chosen) : ""}
          onChange={({ target }) => pick(marks[Number.parseInt(target.value)])}
        >
          <option value="">–</option>
          {marks.map(({ quote, picture }, index) => (
            <option key={index} value={index}>
              {picture ? `${t("fields.picture")}: ${picture.alt || quote.split("/").at(-1)}` : excerpt(quote, 70)}
            </option>
          ))}
        </select>
      </label>
      {forms && (
        <div key={chosen.item + chosen.quote} className="stack">
          {release ? <CommentForm {...forms} /> : <p className="small">{t("office.threads.needsRelease")}</p>}
          {mayCite && !chosen.picture && (
            <details open={!release}>
              <summary>{t("office.claims.cite")}</summary>
              <SourceForm {...forms} />
            </details>
          )}
        </div>
      )}
      <StepFailure text={answer?.ok === false ? textOf(answer) : failure} />
      <Threads of={threads} isOpen>
        {({ page }) => page !== pathname && <Link href={page}>{t("office.threads.toPage")}</Link>}
      </Threads>
      {claims.map((claim) => (
        <ClaimNote key={claim.id} claim={claim}>
          {mayCite && (
            <button type="button" className="link" onClick={() => void take({ intent: "removeClaim", id: claim.id })}>
              {t("office.common.remove")}
            </button>
          )}
        </ClaimNote>
      ))}
    </SidePanel>
  );
}
