import { said } from "./refusal.ts";

export const STANDINGS = {
  published: said("Veröffentlicht", "Published"),
  changed: said("Mit Entwurf", "With draft"),
  scheduled: said("Geplant", "Scheduled"),
  changeScheduled: said("Veröffentlicht, Änderung geplant", "Published, change scheduled"),
  draft: said("Entwurf", "Draft"),
  binned: said("Papierkorb", "Bin"),
};
export type StandingName = keyof typeof STANDINGS;

export function standingName(item: {
  head: number;
  published: number | null;
  publishAt: number | null;
  binned: boolean;
}): StandingName {
  if (item.binned) return "binned";
  if (item.publishAt) return item.published ? "changeScheduled" : "scheduled";
  if (!item.published) return "draft";
  return item.published === item.head ? "published" : "changed";
}
