import { createContext } from "react";
import type { Consent } from "#domain/preferences.ts";

/** What belongs to one answer alone, and so must stay out of loader data, which is cached. The browser never has it. */
export interface Served {
  /** A page without the router has none: its policy names its inline scripts by their hashes. */
  nonce?: string | undefined;
  consent: Consent;
  /** Markup for the site's script, which React never takes over. */
  dialogs: string;
  /** The files of the site's own script, on a page that goes without the router's. */
  readingScripts?: string[];
}

export const ServedContext = createContext<Served | undefined>(undefined);
