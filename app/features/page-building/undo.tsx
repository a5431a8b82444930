import { useEffect, useEffectEvent } from "react";
import { useT } from "#app/routing/messages.tsx";
import { useBuilding } from "./use-building.ts";

export function Undo({ className }: { className: string }) {
  const t = useT();
  const { undo } = useBuilding();
  return (
    undo && (
      <button type="button" className={`undo ${className}`} onClick={undo}>
        {t("editing.undo")}
      </button>
    )
  );
}

/** Ctrl-Z takes back the last step, wherever it does not mean typing. */
export function useUndoKey(): void {
  const { undo } = useBuilding();
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey) && !event.shiftKey;
    if (isUndo && !(event.target as Element).closest("dialog, input, textarea")) undo?.();
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
