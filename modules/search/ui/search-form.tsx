import { report } from "offizin/browser";
import { AddMessages, island, PageLink, usePathTo, useT } from "offizin/ui";
import { useEffect, useRef, useState, type KeyboardEvent } from "react";
import type { loader } from "../routes/search-data.ts";
import { Results, SearchField } from "./results.tsx";

type Suggested = Awaited<ReturnType<typeof loader>>;

const TYPING_PAUSE = 150;

function useSuggestions(q: string): Suggested | "failed" | undefined {
  const pathTo = usePathTo();
  const address = q.length < 2 ? undefined : pathTo("search-data", { query: { q } });
  const [answer, setAnswer] = useState<Suggested | "failed">();

  useEffect(() => {
    if (!address) return undefined;
    const typing = new AbortController();
    const ask = () =>
      fetch(address, { signal: typing.signal })
        .then(async (response) => (response.ok ? ((await response.json()) as Suggested) : "failed"))
        .catch(() => "failed" as const)
        .then((answered) => typing.signal.aborted || setAnswer(answered));
    const timer = setTimeout(() => void ask(), TYPING_PAUSE);
    return () => {
      clearTimeout(timer);
      typing.abort();
    };
  }, [address]);

  return address ? answer : undefined;
}

/** The arrow keys move through the field and the suggestions. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>("input, a")];
  stops[stops.indexOf(document.activeElement as HTMLElement) + step]?.focus();
}

function Suggestions({ answer }: { answer: ReturnType<typeof useSuggestions> }) {
  const t = useT();
  const { q = "", groups = [], meant } = typeof answer === "object" ? answer : {};
  const count = groups.flatMap(({ hits }) => hits).length;
  // What is typed on the way to a word is no search. One that is followed is, and so is one that is left without a hit.
  useEffect(() => {
    if (!q || count > 0) return undefined;
    const shown = new AbortController();
    for (const leaving of ["close", "pagehide"])
      addEventListener(leaving, () => report("noHit", q), { capture: true, signal: shown.signal });
    return () => shown.abort();
  }, [q, count]);
  return (
    <>
      <p role="status" className={count > 0 && !meant ? "unseen" : undefined}>
        {answer === "failed"
          ? t("search.failed")
          : q && t(meant ? "search.meant" : count > 0 ? "search.results" : "search.none", { query: q, count, meant })}
      </p>
      <Results groups={groups} heading="h3" onFollow={() => report("search", q)} />
      {count > 0 && (
        <p>
          <PageLink to="search" params={{ query: { q } }}>
            {t("search.all")}
          </PageLink>
        </p>
      )}
    </>
  );
}

const NO_MESSAGES = {};

/** The header's search. Before its script has come it is a plain form, which keeps what is typed. */
function SearchForm() {
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const follow = () => setTyped(field.current?.value ?? "");
  useEffect(follow, []);
  const answer = useSuggestions(typed.trim());

  return (
    <form action={usePathTo()("search")} role="search" onKeyDown={moveFocus}>
      <SearchField ref={field} onInput={follow} onFocus={follow} autoFocus />
      <AddMessages messages={typeof answer === "object" ? answer.messages : NO_MESSAGES}>
        <Suggestions answer={answer} />
      </AddMessages>
    </form>
  );
}

export default island("search", SearchForm, {
  wakes: "use",
  messages: [
    "search.label",
    "search.placeholder",
    "search.submit",
    "search.failed",
    "shell.notices",
    "shell.productWarning",
  ],
});
