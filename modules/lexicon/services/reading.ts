import type { Locale } from "offizin";
import { type AppContext, type Bundle, itemsWithMedia, readBundle } from "offizin/server";
import { Snapshot } from "offizin/view";
import { type Lexicon, viewLexicon } from "../domain/lexicon.ts";

function lexiconBundle(locale: Locale): Bundle<Lexicon> {
  return {
    name: "lexicon",
    locale,
    parts: ["ingredient"],
    isPublic: true,
    async build(queries) {
      const content = new Snapshot(await itemsWithMedia(queries, ["ingredient"], locale));
      return viewLexicon({ content, locale, audience: "public" });
    },
  };
}

export const readLexicon = (context: AppContext): Promise<Lexicon> =>
  readBundle(context, lexiconBundle(context.locale));
