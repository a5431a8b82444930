import { own } from "#domain/collections.ts";
import { contentType, type Data, type ItemKey, type TypeName } from "#domain/content-types/index.ts";
import type { Problems } from "#domain/content/declaration.ts";
import { ID } from "#domain/content/fields.ts";
import type { Step } from "#domain/content/publication.ts";
import { parseRevision } from "#domain/content/revisions.ts";
import { AppError, found, notFound } from "#domain/errors.ts";
import { msg } from "#domain/messages.ts";
import { fieldProblems } from "#domain/validation.ts";
import { publishedData, type StoredItem } from "#worker/platform/content/items.ts";
import { sanitiseItem } from "./sanitise.ts";

/** Values as a writer gives them: whatever is left out is blank. */
export type Input<Value> = Value extends object ? { [Key in keyof Value]?: Input<Value[Key]> } : Value;

export interface Change<Name extends TypeName = TypeName> extends ItemKey<Name>, Step {
  /** New values. Without them `publish` publishes the newest revision. */
  data?: Input<Data<Name>>;
  /** The newest revision as the writer saw it, or 0 for a new item. Any other is a conflict. */
  revision?: number | undefined;
  /** Why this is published although the wording check objects. */
  reason?: string | undefined;
}

/** Marks the place where values from a request, a file or the demo enter. The write path validates them like any others. */
export const unchecked = <Name extends TypeName = TypeName>(values: unknown) => values as Input<Data<Name>>;

/** A change after validation: what would be written, and what stands against it. */
export interface Plan<Name extends TypeName = TypeName> extends ItemKey<Name> {
  change: Change<Name>;
  before: StoredItem<Name> | undefined;
  /** The item's values afterwards. Where the change's do not fit the schema, those that it had before. */
  data: Data<Name>;
  isRevised: boolean;
  problems: Problems;
  /** For the audit log. */
  note: string;
}

/** A D1 row holds 2 MB. */
const MAX_ITEM_CHARACTERS = 550_000;

function problemsOfStep({ type, id, action, publishAt, withdrawAt }: Change): Problems {
  const { fixed, essential, block } = contentType(type);
  if (fixed && !own(fixed, id)) throw notFound();
  if ((fixed || essential?.includes(id)) && (withdrawAt || !["publish", "draft"].includes(action)))
    return { id: "errors.cannotBeRemoved" };
  if (!fixed && !block && !ID.test(id)) return { id: "errors.badId" };
  if (withdrawAt && withdrawAt <= Math.max(publishAt ?? 0, Date.now()))
    return { withdrawAt: "errors.withdrawalTooEarly" };
  return {};
}

/** Validates and sanitises one change by itself. */
export function planChange<Name extends TypeName>(
  change: Change<Name>,
  before: StoredItem<Name> | undefined,
): Plan<Name> {
  const { type, id, revision } = change;
  if (revision !== undefined && revision !== (before?.head ?? 0))
    throw new AppError("conflict", msg("errors.staleRevision", { revision }));

  const problems = problemsOfStep(change);
  const unrevised = { type, id, change, before, isRevised: false, problems, note: "" };
  if (change.data === undefined) return { ...unrevised, data: found(before).data };

  const declaration = contentType(type);
  const parsed = declaration.schema.safeParse(change.data);
  if (!parsed.success) {
    const data = before?.data ?? parseRevision(change, "{}");
    return { ...unrevised, data, problems: { ...fieldProblems(parsed.error.issues), ...problems } };
  }

  const clean = sanitiseItem(declaration.widget, parsed.data);
  const data = declaration.prepare?.(clean, publishedData(before)) ?? clean;
  const json = JSON.stringify(data);
  const oversize: Problems = json.length > MAX_ITEM_CHARACTERS ? { id: "errors.itemIsTooLarge" } : {};
  return {
    ...unrevised,
    data,
    isRevised: json !== JSON.stringify(before?.data),
    problems: { ...declaration.check?.(data, id), ...oversize, ...problems },
  };
}

export const isPublishing = ({ change }: Plan): boolean => change.action === "publish";

export const isSaving = (plan: Plan): boolean => isPublishing(plan) || plan.change.action === "draft";

export const hasProblems = ({ problems }: Plan): boolean => Object.keys(problems).length > 0;
