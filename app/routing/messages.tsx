import { createContext, type ReactNode, use, useMemo } from "react";
import { languageOf } from "#domain/locales.ts";
import { type Catalogue, createTranslator, type Translator } from "#domain/messages.ts";
import { useLocale } from "./root-data.ts";

const Messages = createContext({ catalogue: {}, t: createTranslator("de", {}) });

/** The back office's and the editor's messages, on a page for staff. */
export const StaffMessages = createContext<Catalogue>({});

/** Adds messages for all that it contains. */
export function AddMessages({ messages, children }: { messages: Catalogue; children: ReactNode }) {
  const { catalogue: outer } = use(Messages);
  const language = languageOf(useLocale());
  const value = useMemo(() => {
    const catalogue = { ...outer, ...messages };
    return { catalogue, t: createTranslator(language, catalogue) };
  }, [outer, messages, language]);
  return <Messages value={value}>{children}</Messages>;
}

export const useCatalogue = (): Catalogue => use(Messages).catalogue;

/** The page's translator: `t("shell.home")`, or `t("shell.page", { page })`. */
export function useT(): Translator {
  return use(Messages).t;
}
