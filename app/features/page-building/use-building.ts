import { useAtom, useSetAtom } from "jotai";
import { useNavigate, useRevalidator } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import type { Outcome } from "#app/routing/outcome.ts";
import { useRootData } from "#app/routing/root-data.ts";
import type { BuildingStep } from "#domain/content/page-building.ts";
import { blockId } from "#domain/content/sections.ts";
import type { Market } from "#domain/locales.ts";
import type { takeStep } from "#worker/services/content/page-building.ts";
import { editNoticeAtom, type TakenStep, takenStepsAtom, useStoredPage } from "../editing/state.ts";
import { useFailureText, useInPlace, useSaved } from "../editing/use-in-place.ts";

type Taken = Awaited<ReturnType<typeof takeStep>>;

/** What has been asked for and is not shown yet, by its request. */
const pending = new Map<string, Promise<unknown>>();

/** Steps are sent one after another. The same one again while it is pending is only impatience. */
function inTurn(request: object, send: () => Promise<unknown>): void {
  const key = JSON.stringify(request);
  if (pending.has(key)) return;
  const sent = Promise.allSettled(pending.values()).then(send);
  pending.set(
    key,
    sent.finally(() => pending.delete(key)),
  );
}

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
  const t = useT();
  const { revalidate } = useRevalidator();
  const notify = useSetAtom(editNoticeAtom);
  const navigate = useNavigate();
  const [taken, setTaken] = useAtom(takenStepsAtom);
  const { preview, release, working } = useRootData().staff ?? {};
  const item = { type: "page", id: useStoredPage()?.id ?? "" } as const;
  // Under sign-off each step would wait for an approval of its own, so the page is built as a draft and submitted once.
  const showsDrafts = Boolean(preview || (!release && working?.signOff.length));
  const place = `${item.id} ${release?.id ?? showsDrafts}`;
  const last = taken.findLast((one) => one.place === place);

  async function report(answer: Outcome<{ isDraft: boolean; markets?: Market[] }>, canUndo: boolean): Promise<void> {
    if (!answer.ok) {
      if (answer.status === 409) await revalidate();
      return notify({ text: textOf(answer), isFailure: true });
    }
    if (showsDrafts && !preview) await navigate("?preview=1", { preventScrollReset: true });
    const { isDraft, markets } = answer.result;
    const remark = markets && t("editing.stepAppliesIn", { markets: markets.join(", ") });
    await saved({ isDraft, remark, waiting: answer.waiting, step: { canUndo } });
  }

  async function take(step: BuildingStep, focus?: Focus): Promise<void> {
    const values = { intent: "step", step: JSON.stringify(step), showsDrafts: String(showsDrafts) };
    const answer = await ask<Taken>(item, values);
    const undo = answer.ok && !answer.waiting && answer.result.undo;
    if (undo) setTaken((all) => [...all, { ...undo, place }]);
    await report(answer, Boolean(undo));
    if (answer.ok && focus) refocus(focus(blockId(item.id, answer.result.part)));
  }

  async function takeBack(step: TakenStep): Promise<void> {
    const answer = await ask<Taken>(item, { intent: "undo", data: JSON.stringify(step.data), revision: step.revision });
    // One that others have built on can never be taken back, and must not stand before the earlier ones.
    if (answer.ok || answer.status === 409) setTaken((all) => all.filter((one) => one !== step));
    await report(answer, false);
  }

  return {
    marketsOfSection: async (section: string): Promise<Market[]> => {
      const answer = await ask<Market[]>(item, { intent: "markets", section, showsDrafts: String(showsDrafts) });
      return answer.ok ? answer.result : [];
    },
    take: (step: BuildingStep, focus?: Focus) => inTurn(step, () => take(step, focus)),
    undo: last && (() => inTurn(last, () => takeBack(last))),
  };
}
