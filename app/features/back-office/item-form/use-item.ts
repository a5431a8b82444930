import { useCallback, useEffect, useState } from "react";
import { useBeforeUnload, useBlocker, useRevalidator } from "react-router";
import type { FormState } from "#app/features/forms/use-form.ts";
import type { Data } from "#domain/content-types/index.ts";
import { withValueAt, type Path } from "#domain/content/walk.ts";

export interface Stored {
  data: Data;
  revision: number;
}

/** What is typed into an item's form, against the revision that it started from. */
export function useItem(stored: Stored, form: FormState) {
  const [base, setBase] = useState(stored);
  const [data, setData] = useState(stored.data);
  /** Counts the times that the values came from outside, and the inputs had to start afresh. */
  const [loads, setLoads] = useState(0);
  const [sent, setSent] = useState<unknown>();
  const [settled, setSettled] = useState<unknown>();
  const isDirty = JSON.stringify(data) !== JSON.stringify(base.data);

  const takeStored = () => {
    setBase(stored);
    if (JSON.stringify(data) === JSON.stringify(stored.data)) return;
    setData(stored.data);
    setLoads(loads + 1);
  };
  if (form.done && !form.busy && form.done !== settled) {
    setSettled(form.done);
    // Whatever was typed while saving stays.
    if (data === sent) takeStored();
    else setBase(stored);
  } else if (stored.revision !== base.revision && !isDirty && !form.busy) takeStored();

  // The other version is needed to show it.
  const { revalidate } = useRevalidator();
  const conflict = form.failure?.status === 409 ? form.failure : undefined;
  useEffect(() => {
    if (conflict) void revalidate();
  }, [conflict, revalidate]);

  const isAtRisk = isDirty && !form.busy;
  useBeforeUnload(useCallback((event: BeforeUnloadEvent) => isAtRisk && event.preventDefault(), [isAtRisk]));
  return {
    data,
    base,
    loads,
    isDirty,
    takeStored,
    isOvertaken: stored.revision !== base.revision && !form.busy,
    leaving: useBlocker(
      ({ currentLocation, nextLocation }) => isAtRisk && currentLocation.pathname !== nextLocation.pathname,
    ),
    set: useCallback((path: Path, value: unknown) => setData((typed) => withValueAt(typed, path, value)), []),
    keepMine: () => setBase(stored),
    noteSending: () => setSent(data),
  };
}
