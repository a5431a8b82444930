// For the modules that need this one.
export { ENQUIRY_KINDS, handledLocales } from "./domain/enquiries.ts";
export type { Review, Reviewer } from "./services/reviewer.ts";
