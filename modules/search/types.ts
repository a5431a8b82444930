export { synonyms } from "./domain/synonyms.ts";
