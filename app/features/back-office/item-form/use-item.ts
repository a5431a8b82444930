import { useCallback, useState } from "react";
import { useBeforeUnload, useBlocker } from "react-router";
import type { FormState } from "#app/features/forms/form-state.ts";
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

/** What is typed into an item's form, against the revision that it started from. */
export function useItem(stored: Stored, form: FormState) {
  const [base, setBase] = useState(stored);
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
  useBeforeUnload(useCallback((event: BeforeUnloadEvent) => isAtRisk && event.preventDefault(), [isAtRisk]));
  return {
    data,
    base,
    resetCount,
    isDirty,
    rebase,
    /** Both have all that either changed alone. They differ in the fields that both changed. */
    conflict: mine?.conflicts.length
      ? { mine: mine.value, theirs: merge(stored.widget, base.data, stored.data, data).value }
      : undefined,
    leaving: useBlocker(
      ({ currentLocation, nextLocation }) => isAtRisk && currentLocation.pathname !== nextLocation.pathname,
    ),
    set: useCallback((path: Path, value: unknown) => setData((typed) => withValueAt(typed, path, value)), []),

    rememberSubmittedValues: () => setSent(data),
  };
}
