import { createContext, type ReactNode, use, useMemo } from "react";
import { useMatches } from "react-router";
import { languageOf } from "#domain/locales.ts";
import { type Catalogue, createTranslator, type Translator } from "#domain/messages.ts";
import { useRootData } from "./root-data.ts";

const Messages = createContext({ catalogue: {}, t: createTranslator("de", {}) });

/** Adds messages for all that it contains. */
export function AddMessages({ messages, children }: { messages: Catalogue; children: ReactNode }) {
  const { catalogue: outer } = use(Messages);
  const language = languageOf(useRootData().locale);
  const value = useMemo(() => {
    const catalogue = { ...outer, ...messages };
    return { catalogue, t: createTranslator(language, catalogue) };
  }, [outer, messages, language]);
  return <Messages value={value}>{children}</Messages>;
}

/** Provides the `messages` that the loaders of this page have returned. */
export function PageMessages({ children }: { children: ReactNode }) {
  const matches = useMatches();
  const messages = useMemo(() => {
    const loaded = matches.map(({ loaderData }) => (loaderData as { messages?: Catalogue } | undefined)?.messages);
    return Object.assign({}, ...loaded) as Catalogue;
  }, [matches]);
  return <AddMessages messages={messages}>{children}</AddMessages>;
}

/** The page's translator: `t("cart.title")`, or `t("cart.remove", { name })`. */
export function useT(): Translator {
  return use(Messages).t;
}
