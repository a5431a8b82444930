import { isOneOf, keysOf, unique } from "../collections.ts";
import type { Market } from "../locales.ts";
import { type Message, msg } from "../messages.ts";

// The one state machine for everything that waits. A draft is an open release that a save has made, and a schedule is
// such a release with a time.
//
//   open ── submit ──▶ submitted ── approve ──▶ approved ── publish ──▶ scheduled ── its time ──▶ published
//
// Without sign-off `publish` needs no approval, and without a time it publishes at once. `stateAfterEdit` leads back.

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

/** It has been submitted or scheduled, so an edit of it changes what others count on. */
export const isHandedOn = ({ state }: { state: ReleaseState }): boolean =>
  isOneOf(["submitted", "approved", "scheduled"], state);

/** It was handed on for a time that has passed. */
export const isOverdue = (release: Pick<Waiting, "state" | "publishAt">, now: number): boolean =>
  isHandedOn(release) && release.publishAt !== null && release.publishAt <= now;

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

export interface Approval {
  author: string;
  at: number;
  /** Those that it still holds for. */
  markets: Market[];
  /** By market: which of its required approvals this is, such as "Medical". */
  capacities?: Partial<Record<Market, string>>;
  /** The day by which the content is to be looked at again. */
  reviewOn?: string;
  /** From 2 on it renews an approval of what is published. */
  round?: number;
}

export const marketsApproved = (approvals: readonly Approval[]): Market[] =>
  unique(approvals.flatMap(({ markets }) => markets));

export const withoutMarkets = (approvals: readonly Approval[], voided: readonly Market[]): Approval[] =>
  approvals
    .map((approval) => ({ ...approval, markets: approval.markets.filter((market) => !voided.includes(market)) }))
    .filter(({ markets }) => markets.length > 0);

/** The markets whose approval it has and relies on. Without sign-off anywhere, it relies on each that it has got. */
export const approvalsReliedOn = ({ approvals, required }: { approvals: Approval[]; required: Market[] }): Market[] =>
  marketsApproved(approvals).filter((market) => required.length === 0 || required.includes(market));

/**
 * Where a release stands after an edit that may change what some markets see. It keeps its state if the approvals
 * that it relies on hold. Otherwise a named release goes back to its authors, and one that a save has made goes to the approvers again.
 */
export function stateAfterEdit(
  {
    state,
    approvals,
    required,
    isAutomatic,
  }: { state: ReleaseState; approvals: Approval[]; required: Market[]; isAutomatic: boolean },
  affected: readonly Market[],
): ReleaseState {
  if (!isHandedOn({ state })) return "open";
  const losesApproval = approvalsReliedOn({ approvals, required }).some((market) => affected.includes(market));
  if (isAutomatic) return losesApproval ? "submitted" : state;
  return losesApproval || (state === "submitted" && approvals.length === 0) ? "open" : state;
}

/** The markets that approvers are asked about. Without sign-off anywhere, a second look is still a question to all. */
export const askedMarkets = ({ markets, required }: Reach): Market[] => (required.length > 0 ? required : markets);

/** The cookie that holds the release which a member of staff is working in. */
export const RELEASE_COOKIE = "release";

export function waitingNote({ name, state, publishAt }: Waiting): Message {
  if (state === "scheduled") return msg(publishAt ? "releases.waitsForTime" : "releases.waitsForCheck", { name });
  return msg(state === "submitted" ? "releases.waitsForApproval" : "releases.waitsIn", { name });
}

export const waitingOf = ({ id, name, state, publishAt }: Waiting): Waiting => ({ id, name, state, publishAt });
