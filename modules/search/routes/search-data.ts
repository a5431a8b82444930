import { respell } from "offizin";
import { load, messagesFor } from "offizin/server";
import * as search from "../services/search.ts";

const HITS_A_GROUP = 4;

/** Suggestions for the header's search, with the messages that only they need. */
export const loader = load(async ({ context, locale, query }) => {
  const q = query.get("q")?.trim() ?? "";
  const { groups, meant } = respell(await search.find(context, q, HITS_A_GROUP), locale);
  return { q, groups, meant, messages: messagesFor(locale, "search") };
});
