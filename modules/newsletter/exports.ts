// For the modules that need this one.
export type { Subscriber } from "./services/store.ts";
