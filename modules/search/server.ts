import { defineServer } from "offizin/server";
import { endpoints } from "./services/api.ts";

export default defineServer({
  endpoints,
});

// For the modules that need this one.
export { find, knownWords } from "./services/search.ts";
export { addSynonym } from "./services/synonyms.ts";
