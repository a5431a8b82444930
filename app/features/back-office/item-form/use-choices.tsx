import { useState } from "react";
import { useAnswer } from "#app/features/editing/use-answer.ts";
import { useT } from "#app/routing/messages.tsx";
import type { RelationWidget } from "#domain/content/fields.ts";
import { choicesKey } from "#domain/content/walk.ts";
import type { Choices } from "#worker/services/content/choices.ts";

const TYPING_PAUSE = 200;

/** What a picker offers. Where the form came with only a part of that, `search` is a field that finds the rest. */
export function useChoices(widget: RelationWidget, given: Record<string, Choices>) {
  const t = useT();
  const first = given[choicesKey(widget)] ?? { choices: [], isPartial: false };
  const [q, setQuery] = useState("");
  const query = new URLSearchParams({ q, ...(widget.only && { only: widget.only }) });
  const { answer, failure } = useAnswer<Choices>(q ? `choices/${widget.to}?${query}` : null, { pause: TYPING_PAUSE });
  const { choices, isPartial } = (q && answer) || first;

  // What was picked from one search keeps its title during the next.
  const [titles, setTitles] = useState(new Map<string, string>());
  const unknown = [...first.choices, ...choices].filter(({ id }) => !titles.has(id));
  if (unknown.length > 0) setTitles(new Map([...titles, ...unknown.map(({ id, title }) => [id, title] as const)]));

  const note =
    failure?.message ??
    (isPartial ? t("office.itemForm.moreChoices") : choices.length === 0 && t("editing.nothingFound"));
  const search = first.isPartial && (
    <>
      <input
        type="search"
        aria-label={`${t(widget.label)}: ${t("office.list.search")}`}
        placeholder={t("office.list.search")}
        maxLength={200}
        value={q}
        onChange={({ target }) => setQuery(target.value)}
      />
      <p className="small" role="status">
        {note}
      </p>
    </>
  );
  return { choices, search, titleOf: (id: string) => titles.get(id) ?? id };
}
