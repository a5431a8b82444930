import type { Account } from "offizin";
import type { AppContext, Env, PageRequest, Statement } from "offizin/server";
import loadAdditions from "#site/slots/professionals.server.ts";
import type { Information } from "../domain/library.ts";

/** What other modules load for a page of events. They add to this, and show it in the slots `events-note` and `event-actions`. */
export interface EventsData {
  coming: Information[];
}

/** What another module adds to a professional's account and to the events. */
export interface Addition {
  /** How much of each kind would go with the account. The messages `profile.atStake.{kind}` say so. */
  atStake?(env: Env, account: Account): Promise<Record<string, number>>;
  /** For the batch in which staff reject or suspend them. */
  onRejectedOrSuspended?(id: string): Statement[];
  events?: {
    load(page: PageRequest, coming: Information[]): Promise<Partial<EventsData>>;
    /** By the form's `step`. Its `intent` is the event's id. */
    steps: Record<string, (page: PageRequest, id: string) => Promise<unknown>>;
  };
  /** Finishes what a guest was doing when they were asked for their name. Tells where they go on. */
  resume?(context: AppContext, returnTo: string): Promise<string>;
}

export const additions = (): Promise<readonly Addition[]> => loadAdditions();
