import { useEffect } from "react";
import { useRevalidator } from "react-router";
import type { FormState } from "../forms/form-state.ts";

/** After a conflict, loads what is stored now, so that the screen shows it. */
export function useReloadOnConflict({ failure }: FormState): void {
  const { revalidate } = useRevalidator();
  const conflict = failure?.status === 409 ? failure : undefined;
  useEffect(() => {
    if (conflict) void revalidate();
  }, [conflict, revalidate]);
}
