import { and, eq } from "drizzle-orm";
import type { ItemKey, Locale, Pair, Piece } from "offizin";
import { database, digest, type Env, revisions } from "offizin/server";
import { TYPE_NAMES } from "offizin/view";

// What goes to an agency and comes back, in either format.

/** One paragraph or line to translate. */
export interface Unit {
  id: string;
  /** Where it stands, in words and as an address. */
  place: string;
  source: Piece[];
  from: Locale;
  /** The translation of an earlier source. */
  earlier: Piece[] | undefined;
  notes: string[];
  proposals: Pair[];
}

export interface Job {
  locale: Locale;
  /** Names the site, and the release that the sources are from. */
  origin: string;
  units: Unit[];
  notes: string[];
}

export interface ReturnedUnit {
  id: string;
  /** Missing if the agency has not translated it. */
  target: Piece[] | undefined;
  /** It is still marked as needing work, so it counts only if its text has changed. */
  isUnreviewed?: boolean;
  /** It is still marked as untranslated, so it does not count if it is a copy of its source. */
  isUnbegun?: boolean;
  /** A tool has filled it in from a similar text or by machine, and nobody has confirmed it. */
  isProposal?: boolean;
  /** One of its sentences has no translation. */
  hasGap?: boolean;
}

export interface ReturnedJob {
  /** As the file spells it. */
  language: string;
  origin: string;
  units: ReturnedUnit[];
}

/** What a unit's id says. It holds all that the import must know, since an id is the one thing that every tool keeps. */
export interface UnitName extends ItemKey {
  field: string;
  /** Which of the field's paragraphs, from 1. */
  part: number;
  sourceStamp: string;
  targetStamp: string;
}

export const stampOf = (text: string): string => digest(text).slice(0, 6);

export const unitId = ({ type, id, field, part, sourceStamp, targetStamp }: UnitName): string =>
  [type, id, field, part, sourceStamp + targetStamp].join(":");

export function readUnitId(unit: string): UnitName | undefined {
  const [, name, id = "", field = "", part, sourceStamp = "", targetStamp = ""] =
    /^(\w+):([\w.-]+):([\w.]+):([1-9]\d{0,4}):(\w{6})(\w{6})$/.exec(unit) ?? [];
  const type = TYPE_NAMES.find((one) => one === name);
  return type && { type, id, field, part: Number(part), sourceStamp, targetStamp };
}

/** Tells a site from others by when it was set up, which stays the same on another domain and after a restore. */
export async function siteMark(env: Env): Promise<string> {
  const row = await database(env)
    .select({ at: revisions.createdAt })
    .from(revisions)
    .where(and(eq(revisions.type, "site"), eq(revisions.id, "site"), eq(revisions.number, 1)))
    .get();
  return `offizin-${digest(String(row?.at)).slice(0, 10)}`;
}
