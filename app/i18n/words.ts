import { createContext, use } from "react";
import { useMatches } from "react-router";
import type de from "./de.json";

export type Messages = typeof de;

/** For a dialog that brings its own messages. */
export const ExtraWords = createContext<Partial<Messages>>({});

export function useWords<Group extends keyof Messages>(group: Group): Messages[Group] {
  const extra = use(ExtraWords)[group];
  const loaded = useMatches().map(
    ({ loaderData }) => (loaderData as { words?: Partial<Messages> } | undefined)?.words?.[group],
  );
  const words = extra ?? loaded.find(Boolean);
  if (!words) throw new Error(`No loader of this page gives the messages "${group}"`);
  return words;
}

export function fill(message: string, values: Record<string, string | number>): string {
  return message.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}
