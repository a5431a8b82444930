import { atom, useSetAtom } from "jotai";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { Icon } from "#app/ui/icons.tsx";
import type { EditTarget, PinProps } from "./edit-button.tsx";

export const editTargetAtom = atom<EditTarget | null>(null);

/** Opens a block's editor. */
export function Pin({ borrowedFrom, ...target }: PinProps) {
  const t = useT();
  const { staff, locale } = useRootData();
  const edit = useSetAtom(editTargetAtom);
  const mayEdit = target.kind === "image" ? staff?.editsContent : staff?.editableLocales.length;
  if (!staff || !mayEdit) return null;

  const label = `${t("editing.edit")}: ${target.id}${borrowedFrom ? `, ${borrowedFrom}` : ""}`;
  return (
    <button
      type="button"
      className="edit-pin"
      aria-label={label}
      title={label}
      disabled={!staff.editableLocales.includes(locale)}
      onClick={(event) => {
        event.preventDefault();
        edit(target);
      }}
    >
      <Icon name="pencil" />
      {borrowedFrom}
    </button>
  );
}
