import { useEffect } from "react";
import { useLocation } from "react-router";

const closeAllBut = (inside?: EventTarget | null) => {
  for (const open of document.querySelectorAll<HTMLDetailsElement>("details.dropdown[open]")) {
    if (!(inside instanceof Node && open.contains(inside))) open.open = false;
  }
};

function onEscape({ key }: KeyboardEvent): void {
  if (key !== "Escape") return;
  document.activeElement?.closest("details.dropdown")?.querySelector("summary")?.focus();
  closeAllBut();
}

/** Menus are `<details>` and a popover, which work without script. This closes them when one would expect it. */
export function useDropdowns(): void {
  const { key } = useLocation();
  useEffect(() => {
    closeAllBut();
    document.querySelector<HTMLElement>(":popover-open")?.hidePopover();
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- Every navigation closes them.
  }, [key]);

  useEffect(() => {
    const listeners = new AbortController();
    const { signal } = listeners;
    addEventListener("click", ({ target }) => closeAllBut(target), { signal });
    addEventListener("keyup", (event) => event.key === "Tab" && closeAllBut(event.target), { signal });
    addEventListener("keydown", onEscape, { signal });
    return () => listeners.abort();
  }, []);
}
