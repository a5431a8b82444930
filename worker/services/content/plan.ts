import { z } from "zod";
import { getOrInsert, own } from "#domain/collections.ts";
import { contentType, type Data, type ItemKey, type TypeName } from "#domain/content-types/index.ts";
import type { Problems } from "#domain/content/declaration.ts";
import { ID, lenientSchemaOf } from "#domain/content/fields.ts";
import { type Action, pointersOf, type Times } from "#domain/content/publication.ts";
import { parseRevision } from "#domain/content/revisions.ts";
import { unreadableSigns } from "#domain/content/unreadable.ts";
import { valueAt, walk } from "#domain/content/walk.ts";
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
import { type From, changeIn } from "./versions.ts";

/** Values as a writer gives them: whatever is left out is blank. */
export type Input<Value> = Value extends object ? { [Key in keyof Value]?: Input<Value[Key]> } : Value;

export interface Change<Name extends TypeName = TypeName> extends ItemKey<Name>, Times {
  /** `publish` waits for `publishAt`. `draft` saves into the item's waiting version, which stays submitted or scheduled unless its time is changed. A time that is left out stays. */
  action: Action;
  /** The version that the writer was shown. */
  from?: From | undefined;
  /** New values. Without them the change is about the waiting version as it is. */
  data?: Input<Data<Name>>;
  /** The revision that the edit started from, or 0 for a new item. What others have changed since is merged in. */
  revision?: number | undefined;
  /** For an edit of something that waits: the published revision that the writer has seen merged into it. */
  base?: number | undefined;
  /** Why this is published although the wording check objects. */
  reason?: string | undefined;
  /** The questions that the writer has answered with yes, by the path of their problem. */
  confirmed?: string[] | undefined;
  /** The shop's own prices need no sign-off, nor does what a deployment closes by itself: a new site, or a file whose licence has ended. A release's check has to do with what was checked before. An import's findings are left to its release's check. */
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
  /** It was saved as a draft of a version that is handed on. So it is checked as if it were published, and waits in any case. */
  staysWaiting: boolean;
  /** Its writer has been shown the version that it continues. */
  wasShown: boolean;
  /** For a block that goes into its page's version: that page's plan. */
  page?: Plan;
  /** For a page whose version is published: the plans of the blocks in it. */
  blocks: Plan[];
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
function revisionWith(
  item: LoadedItem | undefined,
  { data, replaces }: Reconciled,
  needsOwn: boolean,
): number | undefined {
  return [item?.published ?? 0, replaces]
    .filter((number) => !needsOwn || number !== item?.published)
    .find((number) => {
      const known = item?.revisions.get(number);
      return known?.stale && number >= (item?.lastPublished ?? 0) && isSame(known.data, data);
    });
}

const lenientSchemas = new Map<TypeName, z.ZodType>();

/** A draft may lack what is required. */
function schemaFor<Name extends TypeName>({ type, action }: Change<Name>): z.ZodType<Data<Name>> {
  const declaration = contentType(type);
  if (action !== "draft") return declaration.schema;
  return getOrInsert(lenientSchemas, type, () => lenientSchemaOf(declaration)) as z.ZodType<Data<Name>>;
}

/** What a stored draft still lacks. Whatever else it has was valid when it was saved, and is left alone. */
function missingValues({ type }: ItemKey, data: Data): Problems {
  const { schema, widget } = contentType(type);
  const required = [...walk(widget, data)].filter((one) => one.widget.required).map(({ path }) => path.join("."));
  const problems = fieldProblems(schema.safeParse(data).error?.issues ?? []);
  return Object.fromEntries(
    Object.entries(problems).filter(([path]) => required.some((one) => `${path}.`.startsWith(`${one}.`))),
  );
}

/** The type's own rules. A draft is not held to those that object to a blank. */
function problemsAcrossFields({ type, id, action }: Change, data: Data): Problems {
  const problems = Object.entries(contentType(type).check?.(data, id) ?? {});
  return Object.fromEntries(problems.filter(([path]) => action !== "draft" || valueAt(data, path.split(".")) !== ""));
}

type Surroundings = Pick<Plan, "release" | "signOff"> & {
  borrowed?: Snapshot;
  staysWaiting?: boolean;
  holdsBlocks?: boolean;
  wasShown?: boolean;
};

/** Validates, sanitises and merges one change by itself. */
export function planChange<Name extends TypeName>(
  change: Change<Name>,
  before: LoadedItem<Name> | undefined,
  {
    release: chosen,
    signOff,
    borrowed,
    staysWaiting = false,
    holdsBlocks = false,
    wasShown = change.from !== undefined,
  }: Surroundings,
): Plan<Name> {
  const { type, id, action } = change;
  const schema = schemaFor(change);
  const { widget, fixed, block, uploaded, urgent, ...declaration } = contentType(type);
  if (before ? change.revision === 0 && !fixed && !block : change.revision)
    throw new AppError("conflict", msg("errors.staleRevision", { revision: change.revision }));

  // A draft is the item's own, and a new file shows nowhere until something uses it.
  const release = action === "draft" || action === "restore" || urgent || (uploaded && !before) ? undefined : chosen;
  const problems = problemsOfStep(change);
  const { head } = pointersOf(before);
  const blank = { base: 0, replaces: 0, conflicts: [] };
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
    staysWaiting,
    wasShown,
    blocks: [],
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
  // Values that equal the published ones still make a change in a page whose blocks wait, and in a follow-up.
  const waiting = merged.continues ?? changeIn(before, release);
  const stored = revisionWith(
    before,
    { ...merged, data },
    holdsBlocks || Boolean(waiting?.hasBlocks || waiting?.forkedFrom),
  );
  return {
    ...unrevised(data, {
      ...(action === "publish" && !mine && merged.replaces !== before?.published && missingValues(change, data)),
      ...(action === "publish" && declaration.checkToPublish?.(data, id)),
      ...(mine && !change.origin && unreadableSigns(widget, data, before?.revisions.get(merged.replaces)?.data)),
      ...problemsAcrossFields(change, data),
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

export const withBlocks = (plan: Plan): Plan[] => [plan, ...plan.blocks];

/** When a plan publishes, if not at once. */
export const timeOf = ({ change: { action, publishAt }, staysWaiting }: Plan): number | null =>
  action === "publish" && publishAt && (staysWaiting || publishAt > Date.now()) ? publishAt : null;
