import { type ComponentType, createContext, use } from "react";

export interface EditTarget {
  kind: "text" | "line" | "button" | "image";
  id: string;
}

export type PinProps = EditTarget & { borrowedFrom?: string | undefined };

/** The controls that the edit layer hands down to a page. Visitors have none, and so load none. */
export const EditorContext = createContext<{ Pin: ComponentType<PinProps> } | undefined>(undefined);

export function EditButton(props: PinProps) {
  const editor = use(EditorContext);
  return editor && <editor.Pin {...props} />;
}
