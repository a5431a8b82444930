import { atom, useAtom, useSetAtom, useStore } from "jotai";
import { useRevalidator } from "react-router";
import { useRootData } from "#app/routing/root-data.ts";
import type { BuildingStep } from "#domain/content/page-building.ts";
import { blockId } from "#domain/content/sections.ts";
import type { takeStep } from "#worker/services/content/page-building.ts";
import { editNoticeAtom, useStoredPage } from "../editing/state.ts";
import { useFailureText, useInPlace, useSaved } from "../editing/use-in-place.ts";

type Taken = Awaited<ReturnType<typeof takeStep>>;

/** The steps of this tab, each with the page and the state of it that it was taken on. */
const takenAtom = atom<(Taken & { place: string })[]>([]);
const isBusyAtom = atom(false);

/** What the focus goes to after a step, as a selector. The page may have moved or removed what had it. */
type Focus = (part: string) => string;

/** React shows the new outline a moment after its data has come. */
function refocus(selector: string, tries = 40): void {
  setTimeout(() => {
    const element = document.querySelector<HTMLElement>(selector);
    if (element) element.focus();
    else if (tries > 0) refocus(selector, tries - 1);
  }, 50);
}

/** Takes steps on the page's outline, and takes them back. */
export function useBuilding() {
  const [ask, saved, textOf] = [useInPlace(), useSaved(), useFailureText()];
  const { revalidate } = useRevalidator();
  const notify = useSetAtom(editNoticeAtom);
  const store = useStore();
  const [taken, setTaken] = useAtom(takenAtom);
  const { preview, release } = useRootData().staff ?? {};
  const item = { type: "page", id: useStoredPage()?.id ?? "" } as const;
  const place = `${item.id} ${release?.id ?? preview}`;
  const last = taken.findLast((one) => one.place === place);

  /** One at a time, since a second press would be meant for the outline that the first has not brought yet. */
  async function send<Result extends { isDraft: boolean }>(
    values: Record<string, string | number>,
    then: (result: Result, isWaiting: boolean) => void,
  ) {
    if (store.get(isBusyAtom)) return undefined;
    store.set(isBusyAtom, true);
    const answer = await ask<Result>(item, values);
    if (answer.ok) {
      then(answer.result, Boolean(answer.waiting));
      await saved({
        isDraft: answer.result.isDraft,
        waiting: answer.waiting,
        canUndo: values.intent === "step" && !answer.waiting,
      });
    } else {
      if (answer.status === 409) await revalidate();
      notify({ text: textOf(answer), isFailure: true });
    }
    store.set(isBusyAtom, false);
    return answer.ok ? answer.result : undefined;
  }

  async function take(step: BuildingStep, focus?: Focus): Promise<void> {
    const remember = (result: Taken, isWaiting: boolean) =>
      isWaiting || setTaken((all) => [...all, { ...result, place }]);
    const result = await send<Taken>({ intent: "step", step: JSON.stringify(step) }, remember);
    if (result && focus) refocus(focus(blockId(item.id, result.part)));
  }

  async function undo(): Promise<void> {
    if (!last) return;
    const { data, revision } = last.undo;
    await send({ intent: "save", data: JSON.stringify(data), revision }, () =>
      setTaken((all) => all.filter((one) => one !== last)),
    );
  }

  return {
    take: (step: BuildingStep, focus?: Focus) => void take(step, focus),
    undo: last && (() => void undo()),
  };
}
