import { valueAt } from "../content/walk.ts";

/** The field in which a revision marks its stale translations. `defineType` adds it. */
export const STALE_MARKS = "staleTranslations";

export const marksOf = (data: unknown): string[] | undefined => valueAt(data, [STALE_MARKS]) as string[] | undefined;
