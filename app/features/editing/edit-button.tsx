import { atom, useSetAtom } from "jotai";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { Icon } from "#app/ui/icons.tsx";

export interface EditTarget {
  kind: "text" | "line" | "button" | "image";
  id: string;
}

export const editTargetAtom = atom<EditTarget | null>(null);

/** All that a page holds of editing: a pin on each block, for staff. The editor loads when one is pressed. */
export function EditButton({ borrowedFrom, ...target }: EditTarget & { borrowedFrom?: string | undefined }) {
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
