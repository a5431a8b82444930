import { useCallback, useEffect, useEffectEvent, useRef, useState } from "react";
import { useBeforeUnload, useBlocker } from "react-router";
import { readUnsaved, writeUnsaved } from "#app/features/editing/unsaved.ts";
import type { FormState } from "#app/features/forms/form-state.ts";
import { useRootData } from "#app/routing/root-data.ts";
import type { Data } from "#domain/content-types/index.ts";
import type { Widget } from "#domain/content/fields.ts";
import { withValueAt, type Path } from "#domain/content/walk.ts";
import { isSame, merge } from "#domain/releases/merge.ts";
import { useReloadOnConflict } from "../use-reload-on-conflict.ts";

export interface Stored {
  data: Data;
  revision: number;
  base: number;
  /** The version that these values are. */
  from: string;
  widget: Widget;
}

interface Typing {
  start: Omit<Stored, "widget">;
  data: Data;
}

/** Keeps a form's unsaved typing in the browser, and hands back once what an earlier visit has left. */
function useKeptTyping(
  { type, id }: { type: string; id: string },
  typing: Typing | null,
  recover: (typing: Typing) => void,
) {
  const { id: owner, release } = useRootData().staff ?? {};
  const name = `${type}/${id} ${release?.id ?? ""}`;
  const [isRecovered, setRecovered] = useState(false);
  const hasWritten = useRef(false);
  const lookForEarlier = useEffectEvent(() => {
    const found = readUnsaved<Typing>(name, owner);
    if (found) recover(found);
    setRecovered(found !== null);
  });
  // oxlint-disable-next-line react/set-state-in-effect -- The server cannot know what the browser holds.
  useEffect(() => lookForEarlier(), []);
  // A form that was only opened leaves alone what another tab has typed.
  useEffect(() => {
    if (typing !== null || hasWritten.current) writeUnsaved(name, owner, typing);
    hasWritten.current = typing !== null;
  });
  return isRecovered;
}

/** What is typed into an item's form, against the revision that it started from. */
export function useItem(stored: Stored & { type: string; id: string }, form: FormState) {
  const [base, setBase] = useState<Stored>(stored);
  const [data, setData] = useState(stored.data);
  /** Counts the times that the values came from outside, and the inputs had to start afresh. */
  const [resetCount, setResetCount] = useState(0);
  const [sent, setSent] = useState(stored.data);
  const [settled, setSettled] = useState<unknown>();
  const isDirty = !isSame(data, base.data);

  /** Goes on from what is stored now, with these values. */
  const rebase = (values: Data) => {
    setBase(stored);
    if (isSame(data, values)) return;
    setData(values);
    setResetCount(resetCount + 1);
  };
  const isOvertaken =
    (stored.revision !== base.revision || stored.base !== base.base || stored.from !== base.from) && !form.busy;
  const mine = isOvertaken ? merge(stored.widget, base.data, data, stored.data) : undefined;
  if (form.done && !form.busy && form.done !== settled) {
    setSettled(form.done);
    // Whatever was typed while saving stays.
    rebase(merge(stored.widget, sent, data, stored.data).value);
  } else if (mine?.conflicts.length === 0) rebase(mine.value);

  useReloadOnConflict(form);

  const isAtRisk = isDirty && !form.busy;
  const leaving = useBlocker(
    ({ currentLocation, nextLocation }) => isAtRisk && currentLocation.pathname !== nextLocation.pathname,
  );
  const isDiscarded = leaving.state === "proceeding";
  const start = { data: base.data, revision: base.revision, base: base.base, from: base.from };
  const isRecovered = useKeptTyping(stored, isAtRisk && !isDiscarded ? { start, data } : null, (found) => {
    // If the item has changed since, this is merged like any other edit that was overtaken.
    setBase({ ...stored, ...found.start });
    setData(found.data);
    setResetCount((count) => count + 1);
  });
  useBeforeUnload(useCallback((event: BeforeUnloadEvent) => isAtRisk && event.preventDefault(), [isAtRisk]));
  return {
    data,
    base,
    resetCount,
    isDirty,
    rebase,
    /** The typing is from an earlier visit. */
    isRecovered: isRecovered && isDirty,

    /** Both have all that either changed alone. They differ in the fields that both changed. */
    conflict: mine?.conflicts.length
      ? { mine: mine.value, theirs: merge(stored.widget, base.data, stored.data, data).value }
      : undefined,
    leaving,
    set: useCallback((path: Path, value: unknown) => setData((typed) => withValueAt(typed, path, value)), []),

    rememberSubmittedValues: () => setSent(data),
  };
}
