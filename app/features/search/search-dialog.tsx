import { useEffect, useState, type KeyboardEvent } from "react";
import { Form } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo, useRootData } from "#app/routing/root-data.ts";
import { Dialog } from "#app/ui/dialog.tsx";
import { PageLink } from "#app/ui/link.tsx";
import { Results, SearchField, type Groups } from "./results.tsx";

const TYPING_PAUSE = 150;

function useSuggestions(q: string): { q: string; groups: Groups | null } | undefined {
  const { locale: language } = useRootData();
  const [answer, setAnswer] = useState<{ q: string; groups: Groups | null }>();

  useEffect(() => {
    if (q.length < 2) return undefined;
    const typing = new AbortController();
    const ask = async () => {
      const response = await fetch(`/api/search?${new URLSearchParams({ q, language })}`, { signal: typing.signal });
      return response.ok ? ((await response.json()) as Groups) : null;
    };
    const timer = setTimeout(
      () =>
        void ask()
          .catch(() => null)
          .then((groups) => typing.signal.aborted || setAnswer({ q, groups })),
      TYPING_PAUSE,
    );
    return () => {
      clearTimeout(timer);
      typing.abort();
    };
  }, [q, language]);

  return q.length < 2 ? undefined : answer;
}

/** The arrow keys move through the field and the suggestions. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>("input, a")];
  stops[stops.indexOf(document.activeElement as HTMLElement) + step]?.focus();
}

export default function SearchDialog({ onClose }: { onClose: () => void }) {
  const t = useT();
  const [typed, setTyped] = useState("");
  const answer = useSuggestions(typed.trim());
  const count = answer?.groups?.flatMap(({ hits }) => hits).length ?? 0;

  return (
    <Dialog title={t("search.title")} onClose={onClose} className="search-dialog" isLight>
      <Form action={usePathTo()("search")} role="search" onKeyDown={moveFocus}>
        <SearchField query="" onInput={setTyped} />
        <p role="status" className={count > 0 ? "unseen" : undefined}>
          {answer &&
            (answer.groups
              ? t(count > 0 ? "search.results" : "search.none", { query: answer.q, count })
              : t("search.failed"))}
        </p>
        <Results groups={answer?.groups ?? []} heading="h3" />
        {count > 0 && (
          <p>
            <PageLink to="search" params={{ query: { q: typed } }}>
              {t("search.all")}
            </PageLink>
          </p>
        )}
      </Form>
    </Dialog>
  );
}
