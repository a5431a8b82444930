import { languageOf, type Language, type Locale } from "../../worker/domain/locales.ts";
import de from "./de.json" with { type: "json" };
import en from "./en.json" with { type: "json" };
import fr from "./fr.json" with { type: "json" };
import it from "./it.json" with { type: "json" };
import sv from "./sv.json" with { type: "json" };
import type { Messages } from "./words.ts";

const MESSAGES: Record<Language, Messages> = { de, en, it, fr, sv };

/** A loader returns the groups that its page uses as `words`, so no page carries another's messages. */
export function wordsFor<Group extends keyof Messages>(locale: Locale, ...groups: Group[]): Pick<Messages, Group> {
  const messages = MESSAGES[languageOf(locale)];
  return Object.fromEntries(groups.map((group) => [group, messages[group]])) as Pick<Messages, Group>;
}
