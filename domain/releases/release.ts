import { isOneOf, keysOf } from "../collections.ts";
import type { Market } from "../locales.ts";
import { type Message, msg } from "../messages.ts";

export const RELEASE_STATES = {
  open: "releases.states.open",
  submitted: "releases.states.submitted",
  rejected: "releases.states.rejected",
  approved: "releases.states.approved",
  scheduled: "releases.states.scheduled",
  published: "releases.states.published",
  discarded: "releases.states.discarded",
} as const;

export type ReleaseState = keyof typeof RELEASE_STATES;

export const WAITING_STATES: ReleaseState[] = ["open", "submitted", "rejected", "approved", "scheduled"];

export const isWaiting = ({ state }: { state: ReleaseState }): boolean => WAITING_STATES.includes(state);

export const MAX_CHANGES = 5000;

/** The states in which each step is due. Under sign-off, `publish` also needs its approvals. */
const DUE = {
  submit: ["open", "rejected"],
  approve: ["submitted"],
  reject: ["submitted", "approved", "scheduled"],
  publish: ["open", "submitted", "approved"],
  discard: WAITING_STATES,
  undo: ["published"],
} satisfies Record<string, ReleaseState[]>;

export type ReleaseStep = keyof typeof DUE;

export const RELEASE_STEPS = keysOf(DUE);

export const isDue = (step: ReleaseStep, state: ReleaseState): boolean => isOneOf(DUE[step], state);

export interface ReleaseName {
  id: string;
  name: string;
}

/** Where a save went that did not go live. */
export interface Waiting extends ReleaseName {
  state: ReleaseState;
  publishAt: number | null;
}

/** A release's markets, as its last check found them. */
export interface Reach {
  /** Those whose public or professionals would see a difference. */
  markets: Market[];
  /** Those of them that require sign-off, unless they lose something and get nothing in its place. */
  required: Market[];
}

/** The markets that approvers are asked about. Without sign-off anywhere, a second look is still a question to all. */
export const askedMarkets = ({ markets, required }: Reach): Market[] => (required.length > 0 ? required : markets);

/** The cookie that holds the release which a member of staff is working in. */
export const RELEASE_COOKIE = "release";

export const waitingNote = ({ name, state }: Waiting): Message =>
  msg(
    state === "scheduled"
      ? "releases.waitsForTime"
      : state === "submitted"
        ? "releases.waitsForApproval"
        : "releases.waitsIn",
    { name },
  );
