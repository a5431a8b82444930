import { z } from "zod";
import { own } from "#domain/collections.ts";
import { contentType, type Data, type ItemKey, type TypeName } from "#domain/content-types/index.ts";
import type { Problems } from "#domain/content/declaration.ts";
import { ID } from "#domain/content/fields.ts";
import { type Action, pointersOf, type Times } from "#domain/content/publication.ts";
import { parseRevision } from "#domain/content/revisions.ts";
import { unreadableSigns } from "#domain/content/unreadable.ts";
import { AppError, found, notFound } from "#domain/errors.ts";
import { msg } from "#domain/messages.ts";
import { isSame } from "#domain/releases/merge.ts";
import { withStaleMarks } from "#domain/translation/staleness.ts";
import { fieldProblems } from "#domain/validation.ts";
import { Snapshot } from "#domain/view/snapshot.ts";
import { publishedData } from "#worker/platform/content/items.ts";
import type { LoadedItem } from "#worker/platform/content/loaded.ts";
import type { SignOff } from "#worker/platform/content/sign-off.ts";
import { reconcile, type Reconciled } from "./reconcile.ts";
import { sanitiseItem } from "./sanitise.ts";

/** Values as a writer gives them: whatever is left out is blank. */
export type Input<Value> = Value extends object ? { [Key in keyof Value]?: Input<Value[Key]> } : Value;

export interface Change<Name extends TypeName = TypeName> extends ItemKey<Name>, Times {
  /** `publish` waits for `publishAt`. Where `withdrawAt` is left out, a time that the item has stays. */
  action: Action;
  /** New values. Without them `publish` publishes the draft. */
  data?: Input<Data<Name>>;
  /** The revision that the edit started from, or 0 for a new item. What others have changed since is merged in. */
  revision?: number | undefined;
  /** For an edit of something that waits: the published revision that the writer has seen merged into it. */
  base?: number | undefined;
  /** Why this is published although the wording check objects. */
  reason?: string | undefined;
  /** The questions that the writer has answered with yes, by the path of their problem. */
  confirmed?: string[] | undefined;
  /** The shop's own prices need no sign-off, nor does closing a new deployment to visitors. A release's check has to do with what was checked before. An import's findings are left to its release's check. */
  origin?: "shop" | "deployment" | "check" | "import";
  /** For values from a file: the revision that it was exported from, or 0 if it does not say. */
  importedFrom?: number;
}

/** Marks the place where values from a request, a file or the demo enter. The write path validates them like any others. */
export const unchecked = <Name extends TypeName = TypeName>(values: unknown) => values as Input<Data<Name>>;

/** A change after validation: what would be written, and what stands against it. */
export interface Plan<Name extends TypeName = TypeName> extends ItemKey<Name>, Reconciled<Name> {
  change: Change<Name>;
  before: LoadedItem<Name> | undefined;
  /** The release that it goes into, if one is being worked on. */
  release: string | undefined;
  signOff: SignOff;
  /** The revision that has `data`. Where the change's values do not fit the schema, `data` are those from before. */
  revision: number;
  /** That revision is a new one. */
  isRevised: boolean;
  problems: Problems;
  /** For the audit log. */
  note: string;
}

/** A D1 row holds 2 MB. */
const MAX_ITEM_CHARACTERS = 550_000;

function problemsOfStep({ type, id, action, publishAt, withdrawAt }: Change): Problems {
  const { fixed, essential, block, urgent } = contentType(type);
  if (urgent && (publishAt || withdrawAt)) return { publishAt: "errors.cannotBeScheduled" };
  if (fixed && !own(fixed, id)) throw notFound();
  if ((fixed || essential?.includes(id)) && (withdrawAt || !["publish", "draft"].includes(action)))
    return { id: "errors.cannotBeRemoved" };
  if (!fixed && !block && !ID.test(id)) return { id: "errors.badId" };
  if (withdrawAt && withdrawAt <= Math.max(publishAt ?? 0, Date.now()))
    return { withdrawAt: "errors.withdrawalTooEarly" };
  return {};
}

/** A stored revision with these values that can take the place of a new one. Published numbers only ever rise. */
function revisionWith(item: LoadedItem | undefined, { data, replaces }: Reconciled): number | undefined {
  return [item?.published ?? 0, replaces].find((number) => {
    const known = item?.revisions.get(number);
    return known?.stale && number >= (item?.lastPublished ?? 0) && isSame(known.data, data);
  });
}

/** Validates, sanitises and merges one change by itself. */
export function planChange<Name extends TypeName>(
  change: Change<Name>,
  before: LoadedItem<Name> | undefined,
  { release: chosen, signOff, borrowed }: Pick<Plan, "release" | "signOff"> & { borrowed?: Snapshot },
): Plan<Name> {
  const { type, id, action } = change;
  const { schema, widget, fixed, block, uploaded, urgent, ...declaration } = contentType(type);
  if (before ? change.revision === 0 && !fixed && !block : change.revision)
    throw new AppError("conflict", msg("errors.staleRevision", { revision: change.revision }));

  // A draft is the item's own, and a new file shows nowhere until something uses it.
  const release = action === "draft" || action === "restore" || urgent || (uploaded && !before) ? undefined : chosen;
  const problems = problemsOfStep(change);
  const { head } = pointersOf(before);
  const blank = { base: 0, replaces: 0, takesDraft: false, conflicts: [] };
  const unrevised = (data: Data<Name>, wrong?: Problems): Plan<Name> => ({
    ...blank,
    type,
    id,
    change,
    before,
    release,
    signOff,
    data,
    revision: head,
    isRevised: false,
    problems: { ...wrong, ...problems },
    note: "",
  });
  const refused = ({ issues }: z.ZodError) =>
    unrevised(before?.data ?? parseRevision(change, "{}"), fieldProblems(issues));
  if (action !== "publish" && action !== "draft") return unrevised(found(before).data);

  const parsed = change.data === undefined ? undefined : schema.safeParse(change.data);
  if (parsed?.error) return refused(parsed.error);
  const mine = parsed && sanitiseItem(widget, parsed.data);
  const merged = before ? reconcile(before, change, mine, release) : { ...blank, data: found(mine) };
  // Two valid edits can add up to an invalid item. What was stored under yesterday's rules is left alone.
  const isNews = merged.data !== mine && merged.data !== before?.revisions.get(merged.replaces)?.data;
  const { error } = isNews ? schema.safeParse(merged.data) : {};
  if (error) return refused(error);

  const lastPublished = before?.revisions.get(before.lastPublished)?.data;
  const preparing = { lastPublished, content: borrowed ?? new Snapshot([]), isPublishing: action === "publish" };
  const prepared = declaration.prepare?.(merged.data, publishedData(before), preparing) ?? merged.data;
  const earlier = [merged.replaces, before?.lastPublished ?? 0].flatMap(
    (number) => before?.revisions.get(number) ?? [],
  );
  const data = withStaleMarks(
    type,
    prepared,
    earlier.map((one) => ({ data: one.data, stale: one.stale ?? [] })),
    mine,
  );
  const oversize: Problems = JSON.stringify(data).length > MAX_ITEM_CHARACTERS ? { id: "errors.itemIsTooLarge" } : {};
  const stored = revisionWith(before, { ...merged, data });
  return {
    ...unrevised(data, {
      ...(action === "publish" && declaration.checkToPublish?.(data, id)),
      ...(mine && !change.origin && unreadableSigns(widget, data, before?.revisions.get(merged.replaces)?.data)),
      ...declaration.check?.(data, id),
      ...oversize,
    }),
    ...merged,
    data,
    revision: stored ?? (before?.lastRevision ?? 0) + 1,
    isRevised: stored === undefined,
  };
}

export const isPublishing = ({ change }: Plan): boolean => change.action === "publish";

export const isSaving = (plan: Plan): boolean => isPublishing(plan) || plan.change.action === "draft";

export const hasProblems = ({ problems }: Plan): boolean => Object.keys(problems).length > 0;
