import { own } from "../../domain/collections.ts";
import type { Problems } from "../../domain/content-types/declaration.ts";
import { ID } from "../../domain/content-types/fields.ts";
import { contentType, type TypeName } from "../../domain/content-types/index.ts";
import { isLocale } from "../../domain/locales.ts";
import { demand, editableLocales, forbidden, type Viewer } from "../../domain/permissions.ts";
import { Refusal, invalid, notFound, said } from "../../domain/refusal.ts";
import { fieldProblems } from "../../domain/validation.ts";
import { commit, type Commit, type ItemState } from "../../platform/content/commits.ts";
import { itemsByKey, publishedData, type StoredItem } from "../../platform/content/items.ts";
import type { Statement } from "../../platform/database.ts";
import { authorOf, type Call } from "../call.ts";
import { checkTogether } from "./checks.ts";
import { sanitiseItem } from "./sanitise.ts";

export interface Change {
  type: TypeName;
  id: string;
  action: "publish" | "draft" | "withdraw" | "bin" | "restore";
  /** New values. Without them `publish` publishes the newest revision. */
  data?: unknown;
  /** The newest revision as the writer saw it, or 0 for a new item. Any other is a conflict. */
  revision?: number | undefined;
  /** `publish` waits until then. */
  publishAt?: number | null;
  withdrawAt?: number | null;
  /** Why this is published although the wording check objects. */
  reason?: string | undefined;
}

/** A change after validation: what would be written, and what stands against it. */
export interface Plan {
  change: Change;
  before: StoredItem | undefined;
  data: unknown;
  isRevised: boolean;
  problems: Problems;
  note: string;
}

export const keyOf = ({ type, id }: { type: string; id: string }): string => `${type}/${id}`;

export function authorise(viewer: Viewer, type: TypeName, id: string): void {
  demand(viewer, contentType(type).writers);
  const locale = id.slice(-5);
  if (type === "text" && !(isLocale(locale) && editableLocales(viewer).includes(locale))) throw forbidden();
}

function problemsOfChange({ type, id, action, publishAt, withdrawAt }: Change): Problems {
  const { fixed, essential } = contentType(type);
  if (fixed && !own(fixed, id)) throw notFound();
  if ((fixed || essential?.includes(id)) && (withdrawAt || !["publish", "draft"].includes(action)))
    return { id: said("Das lässt sich nicht entfernen.", "This cannot be removed.") };
  const isBlock = type === "text" || type === "image";
  if (!fixed && !isBlock && !ID.test(id))
    return { id: said("Nur Kleinbuchstaben, Ziffern, - und _.", "Only lower-case letters, digits, - and _.") };
  if (withdrawAt && withdrawAt <= Math.max(publishAt ?? 0, Date.now())) {
    return { withdrawAt: said("Das muss nach der Veröffentlichung liegen.", "This must come after publication.") };
  }
  return {};
}

function planOne(change: Change, before: StoredItem | undefined): Plan {
  if (change.revision !== undefined && change.revision !== (before?.head ?? 0)) {
    throw new Refusal(
      "conflict",
      said("Jemand hat das inzwischen geändert.", `Revision ${change.revision} is no longer current.`),
    );
  }
  const unchanged = {
    change,
    before,
    data: before?.data,
    isRevised: false,
    problems: problemsOfChange(change),
    note: "",
  };
  if (change.data === undefined) {
    if (!before) throw notFound();
    return unchanged;
  }

  const type = contentType(change.type);
  const parsed = type.schema.safeParse(change.data);
  if (!parsed.success)
    return { ...unchanged, problems: { ...fieldProblems(parsed.error.issues), ...unchanged.problems } };
  const clean = sanitiseItem(type.widget, parsed.data);
  const data = type.prepare?.(clean, publishedData(before)) ?? clean;
  const json = JSON.stringify(data);
  const oversize = json.length > MAX_ITEM_CHARACTERS && {
    id: said("Der Eintrag ist zu umfangreich.", "The item is too large."),
  };
  return {
    ...unchanged,
    data,
    isRevised: json !== JSON.stringify(before?.data),
    problems: { ...type.check?.(data, change.id), ...oversize, ...unchanged.problems },
  };
}

/** A D1 row holds 2 MB. */
const MAX_ITEM_CHARACTERS = 550_000;

/** Checks permission, validates and sanitises, and writes nothing. */
export async function plan(call: Call, changes: readonly Change[]): Promise<Plan[]> {
  for (const { type, id } of changes) authorise(call.viewer, type, id);
  const stored = new Map((await itemsByKey(call.env, changes)).map((item) => [keyOf(item), item]));
  const plans = changes.map((change) => planOne(change, stored.get(keyOf(change))));
  await checkTogether(call, plans);
  return plans;
}

type Standing = Pick<ItemState, "head" | "published" | "publishAt" | "withdrawAt" | "binned">;

function standingOf(item?: Standing): Standing {
  const { head = 0, published = null, publishAt = null, withdrawAt = null, binned = false } = item ?? {};
  return { head, published, publishAt, withdrawAt, binned };
}

function standingAfter({ change, before, isRevised }: Plan, now: number): Standing {
  const old = standingOf(before);
  const head = old.head + (isRevised ? 1 : 0);
  const withdrawAt = change.withdrawAt === undefined ? old.withdrawAt : change.withdrawAt;
  switch (change.action) {
    case "publish":
      return change.publishAt && change.publishAt > now
        ? { head, published: old.published, publishAt: change.publishAt, withdrawAt, binned: false }
        : { head, published: head, publishAt: null, withdrawAt, binned: false };
    // A schedule publishes the newest revision, and a draft has not passed the checks for that.
    case "draft":
      return { head, published: old.published, publishAt: null, withdrawAt: old.withdrawAt, binned: false };
    case "restore":
      return { ...old, binned: false };
    default:
      return {
        head,
        published: null,
        publishAt: null,
        withdrawAt: null,
        binned: change.action === "bin" || old.binned,
      };
  }
}

export function changesSomething(one: Plan): boolean {
  return JSON.stringify(standingAfter(one, Date.now())) !== JSON.stringify(standingOf(one.before));
}

export async function carryOut(call: Call, plans: readonly Plan[], alongside: Statement[] = []): Promise<void> {
  const refused = plans.flatMap(({ change, problems }) =>
    Object.entries(problems).map(
      ([path, problem]) => [plans.length > 1 ? `${change.id}: ${path}` : path, problem] as const,
    ),
  );
  if (refused.length > 0) throw invalid(Object.fromEntries(refused));

  const now = Date.now();
  const commits = plans.filter(changesSomething).map((one): Commit => {
    const { change, before, data, isRevised, note } = one;
    const standing = standingAfter(one, now);
    return {
      state: {
        ...standing,
        type: change.type,
        id: change.id,
        sequence: (before?.sequence ?? 0) + 1,
        changedAt: now,
        changedBy: authorOf(call),
      },
      action: standing.publishAt && change.action === "publish" ? "schedule" : change.action,
      note,
      ...(isRevised && { data }),
      publishes: standing.published !== (before?.published ?? null),
    };
  });
  if (commits.length === 0 && alongside.length === 0) return;
  await commit(call.env, commits, alongside);
  call.content.written();
}

/** The one write path. All changes take effect or none, and no caller has anything to invalidate. */
export async function write(call: Call, ...changes: Change[]): Promise<Plan[]> {
  const plans = await plan(call, changes);
  await carryOut(call, plans);
  return plans;
}
