import * as z from "zod";
import { keysOf, unique } from "../collections.ts";
import type { Data } from "../content-types/index.ts";
import { AppError } from "../errors.ts";
import { MARKETS, type Market } from "../locales.ts";
import { blockId, designOf, SECTION_KINDS, type SectionKind, TONES } from "./sections.ts";

// What an editor does to a page's outline on the page itself. A step names its parts by id, never by position,
// so it means the same in a tab that has not seen the latest changes.

type Section = Data<"page">["sections"][number];

/** A section, or with `entry` one of its entries. */
const part = { section: z.string(), entry: z.string().optional() };
/** The part that it will stand before. Without one it goes last. */
const before = z.string().optional();

export const buildingStep = z.discriminatedUnion("do", [
  z.object({ do: z.literal("add"), kind: z.enum(SECTION_KINDS), before }),
  z.object({ do: z.literal("addEntry"), section: z.string() }),
  z.object({ do: z.literal("move"), ...part, before }),
  z.object({ do: z.literal("duplicate"), ...part }),
  z.object({ do: z.literal("remove"), ...part }),
  z.object({ do: z.literal("hide"), section: z.string(), market: z.enum(MARKETS) }),
  z.object({
    do: z.literal("style"),
    section: z.string(),
    tone: z.enum(keysOf(TONES)).optional(),
    flip: z.boolean().optional(),
  }),
]);

export type BuildingStep = z.infer<typeof buildingStep>;

export interface Built {
  sections: Section[];
  /** The part that the step made or acted on, as the start of its blocks' ids after the page's. */
  part: string;
  /** For a duplicate: the part whose blocks it gets. */
  copyOf?: string;
}

const STARTING_ENTRIES = 3;

export function newSection(kind: SectionKind, newId: () => string, tone: Section["tone"] = "paper"): Section {
  const entries = Array.from({ length: designOf(kind).entry ? STARTING_ENTRIES : 0 }, () => ({ id: newId() }));
  return { id: newId(), kind, tone, flip: false, hiddenIn: [] as Market[], entries } as Section;
}

function placeOf(rows: readonly { id: string }[], id: string | undefined): number {
  const index = id === undefined ? rows.length : rows.findIndex((row) => row.id === id);
  if (index < 0) throw new AppError("conflict", "errors.sectionIsGone");
  return index;
}

function rearranged<Row extends { id: string }>(rows: Row[], id: string, step: BuildingStep, copyId: string): Row[] {
  const index = placeOf(rows, id);
  const row = rows[index] as Row;
  if (step.do === "duplicate") return rows.toSpliced(index + 1, 0, { ...row, id: copyId });
  const others = rows.toSpliced(index, 1);
  if (step.do !== "move") return others;
  return step.before === id ? rows : others.toSpliced(placeOf(others, step.before), 0, row);
}

export function build(sections: Section[], step: BuildingStep, newId: () => string): Built {
  if (step.do === "add") {
    const added = newSection(step.kind, newId);
    return { sections: sections.toSpliced(placeOf(sections, step.before), 0, added), part: added.id };
  }
  const index = placeOf(sections, step.section);
  const section = sections[index] as Section;
  const changed = (values: Partial<Section>) => sections.with(index, { ...section, ...values });
  const id = newId();
  if (step.do === "style")
    return {
      sections: changed({ tone: step.tone ?? section.tone, flip: step.flip ?? section.flip }),
      part: section.id,
    };
  if (step.do === "hide")
    return { sections: changed({ hiddenIn: unique([...section.hiddenIn, step.market]) }), part: section.id };
  if (step.do === "addEntry")
    return { sections: changed({ entries: [...section.entries, { id }] }), part: blockId(section.id, id) };

  const [own, copy] = step.entry ? [blockId(section.id, step.entry), blockId(section.id, id)] : [section.id, id];
  return {
    sections: step.entry
      ? changed({ entries: rearranged(section.entries, step.entry, step, id) })
      : rearranged(sections, section.id, step, id),
    ...(step.do === "duplicate" ? { part: copy, copyOf: own } : { part: own }),
  };
}
