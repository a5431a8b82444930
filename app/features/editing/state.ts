import { atom } from "jotai";
import { useMatches } from "react-router";
import type { ItemKey } from "#domain/content-types/index.ts";
import type { Path } from "#domain/content/walk.ts";
import type { PageView } from "#domain/view/compose.ts";

export interface BlockTarget {
  kind: "text" | "image";
  id: string;
}

export interface FieldTarget {
  kind: "fields";
  item: ItemKey;
  /** A row of a list is named by its id. */
  paths: Path[];
}

/** In the window. */
export interface Point {
  left: number;
  top: number;
}

/** Where on the page an edit has begun. */
export interface EditOrigin {
  pin?: HTMLElement;
  /** Missing if it has begun by keyboard. */
  point?: Point | undefined;
}

/** What is being edited on the page. */
export const editTargetAtom = atom<((BlockTarget | FieldTarget) & EditOrigin) | null>(null);

/** What an edit has come to. */
export interface EditNotice {
  text: string;
  href?: string | undefined;
  isFailure?: boolean;
  canUndo?: boolean;
}

export const editNoticeAtom = atom<EditNotice | null>(null);

/** A building step of this tab that can be taken back, with the page and the state of it that it was taken on. */
export interface TakenStep {
  place: string;
  data: unknown;
  revision: number;
}

export const takenStepsAtom = atom<TakenStep[]>([]);

/** The stored page that this address shows, if any. */
export function useStoredPage(): PageView | undefined {
  const { page } = (useMatches().at(-1)?.loaderData ?? {}) as { page?: PageView };
  return page?.id ? page : undefined;
}

/** The place in the staff's bar for the tools of the item that the page shows. */
export const itemToolsAtom = atom<HTMLElement | null>(null);
