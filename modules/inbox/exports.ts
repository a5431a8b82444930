// For the modules that need this one.
export { ENQUIRY_KINDS } from "./domain/enquiries.ts";
export type { Review, Reviewer } from "./services/reviewer.ts";
