// For the modules that need this one.
export type { Information } from "./domain/library.ts";
export type { Addition, EventsData } from "./services/additions.ts";
