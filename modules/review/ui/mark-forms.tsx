import type { Choice } from "offizin/server";
import { ChoiceBox, useChoices, useT } from "offizin/ui";
import { type SyntheticEvent, useEffect, useEffectEvent, useState } from "react";
import { useLocation } from "react-router";
import type { offeredSources } from "../services/claims.ts";
import { StepFailure } from "./notes.tsx";
import type { PageMark } from "./page-marks.ts";
import { useReviewRequest, useReviewStep } from "./use-review.ts";

interface Props {
  mark: PageMark;
  onDone: () => void;
}

const named = ({ type, item, quote }: PageMark) => ({ type, item, quote });

export function CommentForm({ mark, onDone }: Props) {
  const t = useT();
  const { take, failure } = useReviewStep();
  const { pathname } = useLocation();
  const [text, setText] = useState("");
  const [proposal, setProposal] = useState(mark.quote);
  async function send(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const isPicture = String(Boolean(mark.picture));
    if (
      await take({
        intent: "begin",
        ...named(mark),
        text,
        isPicture,
        page: pathname,
        ...(proposal.trim() !== mark.quote && { proposal }),
      })
    )
      onDone();
  }
  return (
    <form className="stack" onSubmit={(event) => void send(event)}>
      <label className="field">
        {t("office.releases.comment")}
        <textarea rows={2} maxLength={5000} value={text} onChange={({ target }) => setText(target.value)} />
      </label>
      {!mark.picture && (
        <label className="field">
          {t("office.threads.proposal")}
          <textarea rows={3} maxLength={5000} value={proposal} onChange={({ target }) => setProposal(target.value)} />
        </label>
      )}
      <StepFailure text={failure} />
      <p>
        <button className="button">{t("office.threads.begin")}</button>
      </p>
    </form>
  );
}

type Offer = Awaited<ReturnType<typeof offeredSources>>[number];

export function SourceForm({ mark, onDone }: Props) {
  const t = useT();
  const ask = useReviewRequest();
  const { take, failure } = useReviewStep();
  const sources = useChoices({ to: "source" });
  const [source, setSource] = useState<Choice | null>(null);
  const [pages, setPages] = useState("");
  const [offers, setOffers] = useState<Offer[]>([]);
  const look = useEffectEvent(() => ask<Offer[]>({ intent: "offer", quote: mark.quote }));
  useEffect(() => void look().then((answer) => answer.ok && setOffers(answer.result)), []);
  const cite = (id: string, where: string) =>
    void take({ intent: "cite", ...named(mark), source: id, pages: where }).then((isDone) => isDone && onDone());
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (source) cite(source.id, pages);
      }}
    >
      {offers.map((offer) => (
        <button
          key={offer.source + offer.pages}
          type="button"
          className="button quiet"
          onClick={() => cite(offer.source, offer.pages)}
        >
          {t("office.claims.sameAsElsewhere", { source: [offer.title, offer.pages].filter(Boolean).join(", ") })}
        </button>
      ))}
      <ChoiceBox
        {...sources}
        aria-label={t("fields.source")}
        placeholder={t("fields.source")}
        value={source}
        onChange={setSource}
      />
      <label className="field">
        {t("office.claims.pages")}
        <input maxLength={100} value={pages} onChange={({ target }) => setPages(target.value)} />
      </label>
      <StepFailure text={failure} />
      <p>
        <button className="button quiet" disabled={!source}>
          {t("office.claims.cite")}
        </button>
      </p>
    </form>
  );
}
