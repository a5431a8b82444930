import { getOrInsert, unique } from "#domain/collections.ts";
import { type ItemKey, TYPES_WITH_FALLBACK } from "#domain/content-types/index.ts";
import { found } from "#domain/errors.ts";
import { MARKETS, type Market } from "#domain/locales.ts";
import { marketsAffected } from "#domain/releases/affected.ts";
import {
  type Waiting,
  approvalsReliedOn,
  isHandedOn,
  stateAfterEdit,
  withoutMarkets,
} from "#domain/releases/release.ts";
import type { WaitingChange } from "#worker/platform/content/loaded.ts";
import type { Edited, NewRelease, Release, SeenRelease } from "#worker/platform/content/releases.ts";
import { randomId } from "#worker/platform/secrets.ts";
import { type AppContext, authorOf } from "../context.ts";
import { type Plan, isSaving, timeOf } from "./plan.ts";
import { startOf } from "./reconcile.ts";
import type { Entry } from "./release-entries.ts";
import { FROM_PUBLISHED, changeIn, hasLiveVersion, isPublic, ownVersions, timedWithdrawal } from "./versions.ts";

// Decides where each change of a write goes: live, into the release being worked on, or into an automatic release.

/** An item's plan, with those of the blocks that wait with it. */
export interface Group {
  lead: Plan;
  plans: Plan[];
}

export function groupsOf(plans: readonly Plan[]): Group[] {
  return [...Map.groupBy(plans, (plan) => plan.page ?? plan)].map(([lead, members]) => ({
    lead,
    plans: unique([lead, ...members, ...lead.blocks]),
  }));
}

export const movesWithdrawal = ({ change: { action, withdrawAt }, before }: Plan): boolean =>
  action === "publish" && withdrawAt !== undefined && withdrawAt !== (timedWithdrawal(before)?.publishAt ?? null);

/** The markets that may see something else of a release once these plans have gone into it. */
function affectedIn(release: string, plans: readonly Plan[]): Market[] {
  return unique(
    plans.flatMap((plan) => {
      const { before, data } = plan;
      const change = changeIn(before, release);
      const wasShown = before && (change ? change.revision : isPublic(before));
      const was = wasShown ? startOf(before, change?.id, FROM_PUBLISHED).data : undefined;
      return marketsAffected(plan, was, isSaving(plan) ? data : undefined);
    }),
  );
}

type Editable = SeenRelease & Waiting & Pick<Release, "isAutomatic" | "withdrawAt">;

/** All that a write does to releases. */
export class Placement {
  readonly created: NewRelease[] = [];
  readonly edited = new Map<string, Edited>();
  readonly entries: Entry[] = [];
  readonly removed: (ItemKey & { release: string })[] = [];
  /** The plans that would cost a scheduled release its approval, by that release. They go into its follow-up instead. */
  readonly diverted = new Map<string, Plan[]>();
  /** The markets whose approvers must hear of a release, by its id. */
  readonly asked = new Map<string, Market[]>();
  /** Where the plans wait that were meant to go live. */
  readonly waiting: Waiting[] = [];

  readonly #context: AppContext;
  readonly #nameOf: (plan: Plan) => string;
  readonly #now = Date.now();

  constructor(context: AppContext, nameOf: (plan: Plan) => string) {
    this.#context = context;
    this.#nameOf = nameOf;
  }

  intoNamedRelease(release: Release, groups: readonly Group[]): void {
    const plans = groups.flatMap((group) => group.plans);
    const affected = isHandedOn(release) || release.approvals.length > 0 ? affectedIn(release.id, plans) : [];
    const needsApproval = affected.some((market) => plans[0]?.signOff.markets.includes(market));
    if (release.state === "scheduled" && needsApproval && !this.#context.voidsApprovals)
      return this.#divert(release.id, groups);
    this.#edit(release, affected);
    this.#enter(release.id, plans);
  }

  intoDraft({ lead, plans }: Group): void {
    const { continues: version, change } = lead;
    const { publishAt = version?.publishAt ?? null, withdrawAt = version?.withdrawAt ?? null } = change;
    const after = { state: "open", publishAt, withdrawAt } as const;
    if (version && (!version.hasOthers || publishAt === version.publishAt))
      this.#reuse(version, { lead, plans }, { ...after, approvals: [] });
    else this.#enter(this.#create([{ lead, plans }], after), plans);
  }

  /** For what has a time, needs approval, or stays in a version that is handed on. `required` tells the markets that must approve. */
  intoWaiting(groups: readonly Group[], required: (plan: Plan) => Market[]): void {
    const marketsOfAll = (some: readonly Group[]) => unique(some.flatMap(({ plans }) => plans.flatMap(required)));
    const isEdit = ({ lead }: Group) =>
      lead.continues && isHandedOn(lead.continues) && lead.continues.publishAt === timeOf(lead);
    const {
      edits = [],
      timed = [],
      untimed = [],
    } = Object.groupBy(groups, (group) => (isEdit(group) ? "edits" : timeOf(group.lead) ? "timed" : "untimed"));
    for (const group of edits) this.#editVersion(group, marketsOfAll([group]));
    for (const group of timed) this.#handOn([group], timeOf(group.lead), marketsOfAll([group]));
    // What is written together is approved together.
    this.#handOn(untimed, null, marketsOfAll(untimed));
  }

  /** For a group that takes effect at once. */
  goLive({ plans }: Group): void {
    for (const plan of plans) this.#leaveVersion(plan);
  }

  /** Sets or calls off the time at which an item is withdrawn. A withdrawal also calls off the schedule of what is not public yet. */
  settleTimes(plan: Plan): void {
    const { before, change, signOff } = plan;
    const isRemoval = change.action === "withdraw" || change.action === "bin";
    const withdrawal = timedWithdrawal(before);
    if (withdrawal && (isRemoval || movesWithdrawal(plan))) this.#remove(withdrawal, plan);

    const version = isRemoval && before && !hasLiveVersion(before) ? ownVersions(before).find(isHandedOn) : undefined;
    if (version?.hasOthers) this.#remove(version, plan);
    else if (version)
      this.edited.set(version.id, { seen: version, state: "open", publishAt: null, withdrawAt: null, approvals: [] });

    if (!change.withdrawAt || !movesWithdrawal(plan)) return;
    const required = TYPES_WITH_FALLBACK.includes(plan.type) ? signOff.markets : [];
    const release = this.#create([{ lead: plan, plans: [plan] }], this.#handedOn(change.withdrawAt, required));
    this.entries.push({ release, plan, withdraws: true });
    if (required.length > 0) this.#notePlace(release, this.#nameOf(plan), this.#handedOn(change.withdrawAt, required));
  }

  #handedOn(publishAt: number | null, required: Market[]) {
    const times = { publishAt, withdrawAt: null, required };
    return required.length > 0
      ? { ...times, state: "submitted" as const }
      : { ...times, state: "scheduled" as const, publishedBy: authorOf(this.#context), readyAt: this.#now };
  }

  #handOn(groups: readonly Group[], publishAt: number | null, required: Market[]): void {
    const [first] = groups;
    if (!first) return;
    const after = this.#handedOn(publishAt, required);
    const version = groups.length === 1 ? first.lead.continues : undefined;
    // A rejected release is submitted again as a whole. Any other that holds more than this item is left behind.
    const isReused =
      version && (!version.hasOthers || (version.state === "rejected" && version.publishAt === publishAt));
    const id = isReused ? version.id : this.#create(groups, after);
    if (isReused) this.#reuse(version, first, { ...after, approvals: [] });
    else
      this.#enter(
        id,
        groups.flatMap(({ plans }) => plans),
      );
    this.#notePlace(id, this.#nameOfAll(groups), after);
  }

  /** Whoever has not been shown the version, as a translator or a program, does not take it off its schedule. */
  #editVersion(group: Group, required: Market[]): void {
    const version = found(group.lead.continues);
    const changed = group.plans.filter((plan) => plan.revision !== changeIn(plan.before, version.id)?.revision);
    const affected = affectedIn(version.id, changed);
    const approved = approvalsReliedOn(version);
    const lacking = unique([...required, ...approved]).filter((market) => affected.includes(market));
    const isShown = group.lead.wasShown || this.#context.voidsApprovals;
    if (version.state === "scheduled" && lacking.length > 0 && !isShown) return this.#divert(version.id, [group]);

    if (changed.length > 0 || group.lead.base !== version.base || movesWithdrawal(group.lead)) {
      const edited = this.#edit(version, affected);
      if (lacking.length > 0) edited.state = "submitted";
      this.#enter(version.id, group.plans);
      if (lacking.length > 0 && (version.state !== "submitted" || approved.length > 0))
        this.asked.set(version.id, lacking);
    }
    this.waiting.push({ ...version, state: this.edited.get(version.id)?.state ?? version.state });
  }

  #notePlace(
    id: string,
    name: string,
    { state, publishAt, required }: Pick<Release, "state" | "publishAt" | "required">,
  ): void {
    if (state === "submitted") this.asked.set(id, required);
    this.waiting.push({ id, name, state, publishAt });
  }

  #nameOfAll(groups: readonly Group[]): string {
    return this.#nameOf(found(groups[0]).lead) + (groups.length > 1 ? ` (+${groups.length - 1})` : "");
  }

  #create(groups: readonly Group[], values: Pick<NewRelease, "state" | "publishAt">): string {
    const { locale } = this.#context;
    const [id, createdBy] = [randomId(), authorOf(this.#context)];
    this.created.push({
      ...values,
      id,
      name: this.#nameOfAll(groups),
      isAutomatic: true,
      locale,
      createdBy,
      changedAt: this.#now,
    });
    return id;
  }

  #reuse(version: WaitingChange, { lead, plans }: Group, after: Omit<Edited, "seen">): void {
    this.edited.set(version.id, { ...after, seen: version, ...(!version.hasOthers && { name: this.#nameOf(lead) }) });
    this.#enter(version.id, plans);
  }

  #edit(release: Editable, affected: readonly Market[]): Edited {
    const { publishAt, withdrawAt } = release;
    const soFar = this.edited.get(release.id) ?? { ...release, seen: release };
    const edited = {
      seen: release,
      publishAt,
      withdrawAt,
      state: stateAfterEdit({ ...release, state: soFar.state, approvals: soFar.approvals }, affected),
      approvals: withoutMarkets(soFar.approvals, affected),
    };
    this.edited.set(release.id, edited);
    return edited;
  }

  #enter(release: string, plans: readonly Plan[]): void {
    for (const plan of plans) {
      if (plan.continues?.id !== release) this.#leaveVersion(plan);
      this.entries.push({ release, plan });
    }
  }

  #leaveVersion(plan: Plan): void {
    if (plan.continues) this.#remove(plan.continues, plan);
  }

  #remove(from: WaitingChange, { type, id }: ItemKey): void {
    this.removed.push({ release: from.id, type, id });
    this.#edit(from, MARKETS);
  }

  #divert(release: string, groups: readonly Group[]): void {
    getOrInsert(this.diverted, release, () => []).push(
      ...groups.flatMap(({ lead, plans }) => plans.filter((plan) => !lead.blocks.includes(plan))),
    );
  }
}
