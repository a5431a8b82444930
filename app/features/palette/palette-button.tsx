import { useEffect, useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { Icon } from "#app/ui/icons.tsx";
import Palette from "./palette.tsx";

/** Opens the command palette, as Ctrl-K does. */
export function PaletteButton() {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "k" || !(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      setOpen(true);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return (
    <>
      <button
        type="button"
        className="bar-button"
        aria-label={t("editing.palette")}
        aria-keyshortcuts="Control+K"
        title={t("editing.paletteKey")}
        onClick={() => setOpen(true)}
      >
        <Icon name="search" /> <span>{t("editing.palette")}</span>
      </button>
      {isOpen && <Palette onClose={() => setOpen(false)} />}
    </>
  );
}
