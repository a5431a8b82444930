import { atom, useSetAtom } from "jotai";
import { useSite } from "../../routing/site.ts";
import { Icon } from "../../ui/icons.tsx";

export interface EditTarget {
  kind: "text" | "line" | "button" | "image";
  id: string;
}

export const editTargetAtom = atom<EditTarget | null>(null);

/** All that a page holds of editing: a pin on each block, for staff. The editor loads when one is pressed. */
export function EditButton({ borrowedFrom, ...target }: EditTarget & { borrowedFrom?: string | undefined }) {
  const { staff, locale } = useSite();
  const edit = useSetAtom(editTargetAtom);
  const mayEdit = target.kind === "image" ? staff?.editsContent : staff?.editableLocales.length;
  if (!staff || !mayEdit) return null;

  const label = `${locale.startsWith("de") ? "Bearbeiten" : "Edit"}: ${target.id}${borrowedFrom ? `, ${borrowedFrom}` : ""}`;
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
