import { type ComponentProps, type ComponentType, type ReactNode, createContext, use } from "react";
import { useRootData } from "#app/routing/root-data.ts";
import type { CONTROLS } from "./edit-layer.tsx";

type Controls = typeof CONTROLS;

/** What the edit layer hands down to a page. Visitors have none of it, and so load none. */
export const EditorContext = createContext<Partial<Controls> | undefined>(undefined);

/** Marks a place for one of the editor's controls. For everyone else it is just its children. */
function place<Name extends keyof Controls>(name: Name): Controls[Name] {
  function Place(props: { children?: ReactNode }): ReactNode {
    const Control = use(EditorContext)?.[name] as ComponentType<typeof props> | undefined;
    return Control ? <Control {...props} /> : props.children;
  }
  return Place as Controls[Name];
}

export const EditButton = place("BlockPin");
const ItemTools = place("Item");

/** Stands around what a page shows of an item. For staff it names the item, so that one of its sentences can be marked. */
export function EditableItem(props: ComponentProps<typeof ItemTools>) {
  return (
    <>
      {useRootData().staff && <template data-item={`${props.type}/${props.id}`} />}
      <ItemTools {...props} />
    </>
  );
}

export const Field = place("Field");
export const FieldButton = place("FieldPin");
export const SectionControls = place("SectionTools");
export const EntryControls = place("EntryTools");
export const SectionEnd = place("SectionEnd");
export const PageEnd = place("PageEnd");
