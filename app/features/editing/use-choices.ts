import { useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import type { RelationWidget } from "#domain/content/fields.ts";
import { fold } from "#domain/folding.ts";
import type { Choice, Choices } from "#worker/services/content/choices.ts";
import { useAnswer } from "./use-answer.ts";

const TYPING_PAUSE = 200;

/** What a `ChoiceBox` offers. It searches unless it is `given` all that there are. */
export function useChoices({ to, only }: Pick<RelationWidget, "to" | "only">, given?: Choices) {
  const t = useT();
  const [q, setQuery] = useState("");
  const query = new URLSearchParams({ q, ...(only && { only }) });
  const { answer, failure } = useAnswer<Choices>(q || !given ? `choices/${to}?${query}` : null, {
    pause: TYPING_PAUSE,
  });
  const { choices = [], isPartial = false } = (q ? answer : given) ?? given ?? answer ?? {};
  const isSearched = given?.isPartial ?? (isPartial || q !== "");
  return {
    choices: isSearched ? choices.toSorted((one, other) => rank(other, q) - rank(one, q)) : choices,
    onQuery: isSearched ? setQuery : undefined,
    note: failure?.message ?? (isPartial ? t("office.itemForm.moreChoices") : undefined),
  };
}

/** Those whose title fits come first, also while the search has not answered yet. */
const rank = ({ title }: Choice, q: string) => Number(fold(title).includes(fold(q)));
